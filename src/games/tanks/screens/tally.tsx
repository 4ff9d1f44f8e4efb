import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../../engine/browser/reduced-motion.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { labelOfSeat } from "../labels.ts";
import { type Tally as Kills, tallyOf } from "../play/progress.ts";
import type { TankRun } from "../play/tank-run.ts";
import { isBot } from "../sim/seats.ts";
import type { TankState } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { SeatMark } from "./seat-mark.tsx";
import { SeatName } from "./seat-name.tsx";
import { TallyPicture } from "./tally-picture.tsx";

const COUNT_MS = 110;

/** A tally that is returned to is not counted again. */
const counts = new WeakSet<TankState>();

interface Count {
  readonly counted: number;
  readonly running: boolean;
}

/** Counts up a stage's kills, kind by kind and all players together. Any press skips to the end. */
export function useCount({ log: { state, setup } }: TankRun): Count {
  const { input, speaker } = useUi();
  const { rows, extras } = tallyOf(state, setup.players);
  const steps = stepsOf(rows);
  const hasBonus = extras.some(({ name }) => name === "bonus");
  const [counted, setCounted] = useState(prefersReducedMotion() || counts.has(state) ? steps : 0);
  // Put off, so that the press that skips is over before the buttons wake.
  const skip = (): void => void setTimeout(() => setCounted(steps));
  useInputContext(input, { layer: "listener", onAnyPress: skip }, counted < steps);

  useEffect(() => {
    counts.add(state);
    if (counted >= steps) return undefined;
    const timer = setTimeout(() => {
      speaker.play({ name: hasBonus && counted + 1 === steps ? "bonus" : "tally", pan: 0 });
      setCounted(counted + 1);
    }, COUNT_MS);
    addEventListener("pointerdown", skip);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", skip);
    };
  }, [speaker, state, counted, steps, hasBonus]);
  return { counted, running: counted < steps };
}

function stepsOf(rows: Kills["rows"]): number {
  return rows.reduce((sum, { kills }) => sum + Math.max(...kills), 0);
}

export function Tally({
  run,
  count: { counted, running },
}: {
  run: Pick<TankRun, "log" | "seating">;
  count: Count;
}): VNode {
  const { state, setup } = run.log;
  const { rows, extras } = tallyOf(state, setup.players);
  // Three or four have room only for their kills, so each row says what one is worth.
  const isWide = state.players.length > 2;
  const colSpan = isWide ? 1 : 2;
  const total = (label: string, values: readonly number[]): VNode => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {values.map((value, seat) => (
        <td key={seat} class="score" colSpan={colSpan}>
          {running ? "…" : value}
        </td>
      ))}
    </tr>
  );
  return (
    <table class={isWide ? "tally party" : state.players.length > 1 ? "tally pair" : "tally"}>
      {state.players.length > 1 && (
        <thead>
          <tr>
            <th scope="col">{t.tanks.enemy}</th>
            {state.players.map((_, seat) => (
              <th
                key={seat}
                scope="col"
                colSpan={colSpan}
                aria-label={run.seating.nameOf?.(seat) ?? labelOfSeat(state, seat)}
              >
                <SeatMark seat={seat} />
                <SeatName
                  seating={run.seating}
                  seat={seat}
                  short={!isWide ? undefined : isBot(state, seat) ? t.tanks.bot : t.hud.seat(seat)}
                />
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ kind, points, kills }, row) => (
          <tr key={kind}>
            <th scope="row">
              <TallyPicture of={kind} />
              {isWide && <small>{points}</small>}
            </th>
            {kills.flatMap((all) => {
              const shown = Math.max(0, Math.min(all, counted - stepsOf(rows.slice(0, row))));
              return [<td>×{shown}</td>, !isWide && <td>{shown * points}</td>];
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        {extras.map(({ name, points }) => total(t.tanks.extras[name], points))}
        {total(
          t.tanks.totalScore,
          state.players.map(({ score }) => score),
        )}
      </tfoot>
    </table>
  );
}
