import type { VNode } from "preact";
import type { Screen } from "../app/screen.ts";

/** Shut while it has a stage to announce. It stays in the page so that it can slide open. */
export function Curtain({ screen }: { screen: Screen }): VNode {
  return (
    <div class={screen.name === "curtain" ? "curtain shut" : "curtain"} role="status">
      {screen.name === "ready" && <h2 class="ready">Get ready</h2>}
      {screen.name === "curtain" && (
        <div>
          <h2>{screen.title}</h2>
          <p>{screen.text}</p>
          <p class="hint">
            <span>
              <kbd>W</kbd>
              <kbd>A</kbd>
              <kbd>S</kbd>
              <kbd>D</kbd> drive
            </span>
            <span>
              <kbd>Space</kbd> or click to fire
            </span>
            <span>
              <kbd>C</kbd> camera
            </span>
            <span>
              <kbd>V</kbd> clip
            </span>
            <span class="goal">Guard the golden base, from your own shots too.</span>
          </p>
        </div>
      )}
    </div>
  );
}
