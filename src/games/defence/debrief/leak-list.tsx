import type { VNode } from "preact";
import { Picture } from "../screens/parts.tsx";
import { t } from "../words/index.ts";
import type { Hint } from "./hints.ts";
import type { Leak } from "./leak-count.ts";
import { type Pointing, PointingRow } from "./pointing-row.tsx";

interface Props extends Pointing {
  readonly leaks: readonly Leak[];
  readonly namesRoutes: boolean;
  readonly chooseWave: (wave: number) => void;
}

export function LeakList({ leaks, namesRoutes, chooseWave, ...pointing }: Props): VNode {
  return (
    <section class="leaks" aria-label={t.debrief.leaks}>
      <h3>{t.debrief.leaks}</h3>
      {leaks.length === 0 && <small>{t.debrief.noLeaks}</small>}
      <ol>
        {leaks.map((leak, index) => {
          const [name] = t.defence.enemies[leak.kind];
          const route = namesRoutes ? [t.debrief.route(routeLetterOf(leak.route))] : [];
          // The same advice in row after row would hide what differs.
          const isRepeat = leaks
            .slice(0, index)
            .some(({ kind, hint }) => kind === leak.kind && hint.cause === leak.hint.cause);
          return (
            <PointingRow key={leak} row={leak} onPress={() => chooseWave(leak.wave)} {...pointing}>
              <span aria-hidden="true">
                <Picture name={leak.kind} label={name} />
              </span>
              <span class="row-text">
                <b>
                  {name} ×{leak.count}
                </b>{" "}
                <span>{[t.listing.wave(leak.wave), ...route].join(t.common.comma)}</span>{" "}
                {!isRepeat && <small>{describeHint(leak.hint)}</small>}
              </span>
            </PointingRow>
          );
        })}
      </ol>
    </section>
  );
}

/** Letters, since the map's numbers are the towers'. */
export function routeLetterOf(route: number): string {
  return String.fromCharCode("A".charCodeAt(0) + route);
}

function describeHint({ cause, answer, unspent }: Hint): string {
  const [name] = "tower" in answer ? t.listing.towers[answer.tower] : t.powers[answer.power];
  return t.debrief.hint(t.debrief.causes[cause], name) + (unspent ? t.debrief.unspent(unspent) : "");
}
