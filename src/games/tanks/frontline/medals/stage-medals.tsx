import type { VNode } from "preact";
import { clockOf } from "../../../../engine/replay/replay.ts";
import { hasPlayed, type Seating } from "../../play/seating.ts";
import { words } from "../words/index.ts";
import { MedalIcon } from "./medal-icon.tsx";
import { fightTicksOf, isLedByBot, MEDALS, medalsOf } from "./medals.ts";

/** What a won stage has earned. */
export function StageMedals({ seating }: { seating: Seating }): VNode {
  const { state } = seating.log;
  const won = medalsOf(state);
  const { medals } = words;
  if (isLedByBot(state)) return <p class="aside">{medals.withheld}</p>;
  if (seating.ownSeats.length > 0 && !hasPlayed(seating)) return <p class="aside">{medals.leftToBot}</p>;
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
