import type { VNode } from "preact";
import type { Clipping } from "../../app/clipping.ts";
import type { Look } from "../../clips/cut.ts";
import { Options } from "../options.tsx";

/** The choices of how a clip is filmed. */
export function Looks({ clipping }: { clipping: Clipping }): VNode {
  const row = <Key extends keyof Look>(key: Key, label: string, ...options: [Look[Key], string][]): VNode => (
    <Options
      label={label}
      options={options}
      value={clipping.cut[key]}
      onChoose={(value) => clipping.choose({ [key]: value })}
    />
  );
  return (
    <div class="looks">
      {row(
        "camera",
        "Camera",
        ["played", "As played"],
        ["classic", "Classic"],
        ["tilted", "Tilted"],
        ["follow", "Follow"],
      )}
      {row("shape", "Shape", ["wide", "16:9"], ["square", "Square"], ["tall", "9:16"])}
      {row("size", "Size", [480, "480p"], [720, "720p"], [1080, "1080p"])}
      {row("rate", "Frames", [30, "30 a second"], [60, "60 a second"])}
      {row("speed", "Speed", [1, "Full"], [0.5, "Half"])}
      {row("hud", "HUD", [true, "On"], [false, "Off"])}
    </div>
  );
}
