import type { VNode } from "preact";
import { isBaseRuined } from "../tanks/sim/hits.ts";
import { ENEMY_KINDS, type EnemyKind, HITS, type TankState } from "../tanks/sim/state.ts";
import { useApp } from "./context.ts";
import { Portrait } from "./portrait.tsx";
import { Sheet } from "./sheet.tsx";

export function Cleared({ state }: { state: TankState }): VNode {
  const app = useApp();
  return (
    <Sheet label="Stage cleared" sudden class="dialog">
      <div class="card">
        <h2>Stage {state.stageNumber} cleared</h2>
        <TallyTable state={state} />
        <Onward label="Next stage" onClick={() => app.advance()} />
      </div>
    </Sheet>
  );
}

export function Victory({ state }: { state: TankState }): VNode {
  const app = useApp();
  return (
    <Sheet label="Victory" sudden class="finale">
      <h2 class="gold">Victory</h2>
      <p>The last stage is cleared, and the base still stands.</p>
      <TallyTable state={state} />
      <Onward label="Play again" onClick={() => app.advance()} />
    </Sheet>
  );
}

export function GameOver({ state }: { state: TankState }): VNode {
  const app = useApp();
  return (
    <Sheet label="Game over" sudden class="finale lost">
      <h2 class="bricks">
        Game <br />
        over
      </h2>
      <p>
        {isBaseRuined(state) ? "The base fell" : "Your last tank fell"} on stage {state.stageNumber}.
      </p>
      <p class="score">Score {state.players[0]?.score}</p>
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
      <button onClick={() => app.camcorder.clip()}>Clip</button>
      <button onClick={() => app.toMenu()}>Menu</button>
    </div>
  );
}

function TallyTable({ state: { players, rules } }: { state: TankState }): VNode {
  const kills = (kind: EnemyKind): number => players[0]?.kills[kind] ?? 0;
  return (
    <table class="tally">
      <tbody>
        {ENEMY_KINDS.map((kind) => (
          <tr key={kind}>
            <th scope="row">
              <Portrait name={kind} />
            </th>
            <td>× {kills(kind)}</td>
            <td>{kills(kind) * HITS[kind] * rules.pointsPerHit}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Total score
          </th>
          <td class="score">{players[0]?.score}</td>
        </tr>
      </tfoot>
    </table>
  );
}
