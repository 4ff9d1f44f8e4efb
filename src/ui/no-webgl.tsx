import type { VNode } from "preact";

export function NoWebGl(): VNode {
  return (
    <section class="sheet dialog blank" role="alert">
      <div class="card prose">
        <h2>WebGL2 is needed</h2>
        <p>
          Brick &amp; Steel draws its battlefield with WebGL2, which this browser has switched off or lacks.
        </p>
        <ol>
          <li>Turn on graphics or hardware acceleration in the browser's settings, and restart it.</li>
          <li>
            If that fails, update your graphics driver, or try a current Chrome, Edge, Firefox or Safari.
          </li>
        </ol>
      </div>
    </section>
  );
}
