import type { VNode } from "preact";
import { useApp } from "./context.ts";
import { Sheet } from "./sheet.tsx";

export function Goodbye(): VNode {
  const app = useApp();
  return (
    <Sheet label="Goodbye" class="finale blank">
      <h2 class="steel">Goodbye</h2>
      <p>Thanks for playing. You can close this tab now.</p>
      <div class="choices row">
        <button class="primary" onClick={() => app.toMenu()}>
          Back to menu
        </button>
      </div>
    </Sheet>
  );
}
