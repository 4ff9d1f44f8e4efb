import type { VNode } from "preact";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";
import { Sheet } from "./sheet.tsx";
import { Volume } from "./volume.tsx";
import { WaysOut } from "./ways-out.tsx";

export function Pause(): VNode {
  const app = useApp();
  return (
    <Sheet label={t.common.paused} class="dialog">
      <div class="card">
        <h2>{t.common.paused}</h2>
        <div class="choices">
          <button class="primary" onClick={() => app.play()}>
            {t.common.resume}
          </button>
          <button onClick={() => app.retry()}>{t.common.retry}</button>
          <button onClick={() => app.camcorder.clip()}>{t.common.clip}</button>
          <button onClick={() => app.open("help")}>{t.common.help}</button>
          <button onClick={() => app.open("settings")}>{t.menu.settings}</button>
          <WaysOut />
          <Volume />
        </div>
      </div>
    </Sheet>
  );
}
