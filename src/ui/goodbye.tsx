import type { VNode } from "preact";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";
import { Sheet } from "./sheet.tsx";

export function Goodbye(): VNode {
  const app = useApp();
  return (
    <Sheet label={t.common.goodbye} class="finale blank">
      <h2 class="steel">{t.common.goodbye}</h2>
      <p>{t.common.thanks}</p>
      <div class="choices row">
        <button class="primary" onClick={() => app.toMenu()}>
          {t.common.backToMenu}
        </button>
      </div>
    </Sheet>
  );
}
