import type { VNode } from "preact";
import { Portrait } from "../../../engine/ui/portrait.tsx";
import { takeThreatPortraits } from "../frontline/threats/portraits.ts";
import { words } from "../frontline/threats/words/index.ts";
import { type EnemyKind, isThreat } from "../sim/kinds.ts";
import "./day-threats.css";

/** The curtain shows them, since a day may bring any. */
export function DayThreats({ roster }: { roster: readonly EnemyKind[] }): VNode {
  return (
    <ul class="day-threats" aria-label={words.title}>
      {[...new Set(roster.filter(isThreat))].map((kind) => (
        <li key={kind}>
          <Portrait name={kind} label="" take={takeThreatPortraits} />
          {words.kinds[kind][0]}
        </li>
      ))}
    </ul>
  );
}
