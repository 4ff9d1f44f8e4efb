import type { VNode } from "preact";
import type { Result } from "../app/screen.ts";
import { ENEMY_KINDS } from "../tanks/sim/state.ts";
import { useApp } from "./context.ts";
import { Portrait } from "./portrait.tsx";
import { Sheet } from "./sheet.tsx";

export function Cleared({ result }: { result: Result }): VNode {
  const app = useApp();
  return (
    <Sheet label="Stage cleared" sudden class="dialog">
      <div class="card">
        <h2>Stage {result.stage} cleared</h2>
        <TallyTable result={result} />
        <Onward label="Next stage" onClick={() => app.startStage(result.stage + 1, result.score)} />
      </div>
    </Sheet>
  );
}

export function Victory({ result }: { result: Result }): VNode {
  const app = useApp();
  return (
    <Sheet label="Victory" sudden class="finale">
      <h2 class="gold">Victory</h2>
      <p>The last stage is cleared, and the base still stands.</p>
      <TallyTable result={result} />
      <Onward label="Play again" onClick={() => app.startStage(1, 0)} />
    </Sheet>
  );
}

export function GameOver({ result }: { result: Result }): VNode {
  const app = useApp();
  return (
    <Sheet label="Game over" sudden class="finale lost">
      <h2 class="bricks">
        Game <br />
        over
      </h2>
      <p>
        {result.baseRuined ? "The base fell" : "Your last tank fell"} on stage {result.stage}.
      </p>
      <p class="score">Score {result.score}</p>
      <Onward label="Retry" onClick={() => app.retry()} />
    </Sheet>
  );
}

function Onward({ label, onClick }: { label: string; onClick: () => void }): VNode {
  const app = useApp();
  return (
    <div class="choices row">
      <button class="primary" onClick={onClick}>
        {label}
      </button>
      <button onClick={() => app.toMenu()}>Menu</button>
    </div>
  );
}

function TallyTable({ result: { tally, score } }: { result: Result }): VNode {
  return (
    <table class="tally">
      <tbody>
        {ENEMY_KINDS.map((kind) => (
          <tr key={kind}>
            <th scope="row">
              <Portrait name={kind} />
            </th>
            <td>× {tally[kind].kills}</td>
            <td>{tally[kind].points}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Total score
          </th>
          <td class="score">{score}</td>
        </tr>
      </tfoot>
    </table>
  );
}
