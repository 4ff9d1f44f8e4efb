import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prefersCalm } from "../platform/motion.ts";
import { tallyOf } from "../tanks/progress.ts";
import type { TankState } from "../tanks/sim/state.ts";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";
import { Portrait } from "./portrait.tsx";

const COUNT_MS = 110;
const SKIPPERS = ["keydown", "pointerdown", "padpress"];

/** Counts up a stage's kills, kind by kind and both players together. Any press skips to the end. */
export function Tally({ state }: { state: TankState }): VNode {
  const app = useApp();
  const { rows, bonus } = tallyOf(state);
  const starts = rows.map((_, row) =>
    rows.slice(0, row).reduce((sum, { kills }) => sum + Math.max(...kills), 0),
  );
  const steps = rows.reduce((sum, { kills }) => sum + Math.max(...kills), 0);
  const hasBonus = bonus.some(Boolean);
  const [counted, setCounted] = useState(prefersCalm() ? steps : 0);

  useEffect(() => {
    if (counted >= steps) return undefined;
    const skip = (): void => setCounted(steps);
    const timer = setTimeout(() => {
      app.sound(hasBonus && counted + 1 === steps ? "bonus" : "tally");
      setCounted(counted + 1);
    }, COUNT_MS);
    for (const type of SKIPPERS) addEventListener(type, skip);
    return () => {
      clearTimeout(timer);
      for (const type of SKIPPERS) removeEventListener(type, skip);
    };
  }, [app, counted, steps, hasBonus]);

  const total = (label: string, values: readonly number[]): VNode => (
    <tr>
      <th scope="row">{label}</th>
      {values.map((value, seat) => (
        <td key={seat} class="score" colSpan={2}>
          {counted >= steps ? value : "…"}
        </td>
      ))}
    </tr>
  );
  return (
    <table class={state.players.length > 1 ? "tally pair" : "tally"}>
      {state.players.length > 1 && (
        <thead>
          <tr>
            <th scope="col">{t.tanks.enemy}</th>
            {state.players.map((_, seat) => (
              <th key={seat} scope="col" colSpan={2}>
                {t.tanks.player(seat)}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ kind, points, kills }, row) => (
          <tr key={kind}>
            <th scope="row">
              <Portrait name={kind} label={t.tankHelp.things[kind][0]} />
            </th>
            {kills.flatMap((all) => {
              const shown = Math.max(0, Math.min(all, counted - (starts[row] ?? 0)));
              return [<td>×{shown}</td>, <td>{shown * points}</td>];
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        {hasBonus && total(t.tanks.bonus, bonus)}
        {total(
          t.tanks.totalScore,
          state.players.map(({ score }) => score),
        )}
      </tfoot>
    </table>
  );
}
