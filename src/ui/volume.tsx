import type { VNode } from "preact";
import { useApp } from "./context.ts";
import { Icon } from "./icon.tsx";

export function Volume(): VNode {
  const app = useApp();
  const { settings } = app.services;
  const { volume, muted } = settings.values;
  const percent = muted ? 0 : Math.round(volume * 100);
  return (
    <label class="volume">
      <Icon name={percent === 0 ? "muted" : "sound"} />
      <input
        type="range"
        aria-label="Volume"
        step={10}
        value={percent}
        style={{ "--filled": `${percent}%` }}
        onInput={({ currentTarget }) => {
          settings.change({ volume: currentTarget.valueAsNumber / 100, muted: false });
          app.sound("select");
        }}
      />
    </label>
  );
}
