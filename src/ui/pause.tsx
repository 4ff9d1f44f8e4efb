import type { VNode } from "preact";
import { useApp } from "./context.ts";
import { Sheet } from "./sheet.tsx";
import { Volume } from "./volume.tsx";

export function Pause(): VNode {
  const app = useApp();
  return (
    <Sheet label="Paused" class="dialog">
      <div class="card">
        <h2>Paused</h2>
        <div class="choices">
          <button class="primary" onClick={() => app.play()}>
            Resume
          </button>
          <button onClick={() => app.retry()}>Retry</button>
          <button onClick={() => app.camcorder.clip()}>Clip</button>
          <button onClick={() => app.open("help")}>Help</button>
          <button onClick={() => app.toMenu()}>Menu</button>
          <Volume />
        </div>
      </div>
    </Sheet>
  );
}
