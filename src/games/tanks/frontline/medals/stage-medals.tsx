import type { VNode } from "preact";
import { clockOf } from "../../../../engine/replay/replay.ts";
import type { TankState } from "../../sim/state.ts";
import { words } from "../words/index.ts";
import { MedalIcon } from "./medal-icon.tsx";
import { fightTicksOf, isLedByBot, MEDALS, medalsOf } from "./medals.ts";

/** What a won stage has earned. */
export function StageMedals({ state }: { state: TankState }): VNode {
  const won = medalsOf(state);
  const { medals } = words;
  if (isLedByBot(state)) return <p class="aside">{medals.withheld}</p>;
  return (
    <ul class="stage-medals" aria-label={medals.title}>
      {MEDALS.map((medal) => (
        <li key={medal}>
          <MedalIcon medal={medal} isWon={won.includes(medal)} />
          <span aria-hidden="true">{medals.names[medal]}</span>
          {medal === "quick" && (
            <small>{medals.time(clockOf(fightTicksOf(state)), clockOf(state.plan?.parTicks ?? 0))}</small>
          )}
        </li>
      ))}
    </ul>
  );
}
