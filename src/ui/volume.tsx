import type { VNode } from "preact";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";
import { Icon } from "./icon.tsx";

/** One of the three volumes. With `named`, a word stands before it in place of the icon. */
export function Volume({
  of = "volume",
  named,
}: {
  of?: "volume" | "music" | "effects";
  named?: boolean;
}): VNode {
  const app = useApp();
  const { settings } = app.services;
  const percent = of === "volume" && settings.values.muted ? 0 : Math.round(settings.values[of] * 100);
  return (
    <label class={named ? "options" : "volume"}>
      {named ? <span>{t.settings[of]}</span> : <Icon name={percent === 0 ? "muted" : "sound"} />}
      <input
        type="range"
        aria-label={t.settings[of]}
        step={10}
        value={percent}
        style={{ "--filled": `${percent}%` }}
        onInput={({ currentTarget }) => {
          settings.change({ [of]: currentTarget.valueAsNumber / 100, muted: false });
          app.sound("select");
        }}
      />
    </label>
  );
}
