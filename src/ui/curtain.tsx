import type { VNode } from "preact";
import { campaignStage } from "../tanks/stages/campaign.ts";

/** Shut while there is a `stage` to announce. It stays in the page so that it can slide open. */
export function Curtain({ stage }: { stage: number | undefined }): VNode {
  return (
    <div class={stage ? "curtain shut" : "curtain"} role="status">
      {stage && (
        <div>
          <h2>Stage {stage}</h2>
          <p>{campaignStage(stage).name}</p>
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
          </p>
        </div>
      )}
    </div>
  );
}
