import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import { Dial } from "../../../engine/ui/dial.tsx";
import type { DefenceTypes } from "../recording.ts";
import { t } from "../words/index.ts";
import type { Dealer } from "./damage-count.ts";
import { DamageList } from "./damage-list.tsx";
import type { WaveStart } from "./debrief.ts";
import { DebriefMap } from "./debrief-map.tsx";
import type { Leak } from "./leak-count.ts";
import { LeakList } from "./leak-list.tsx";
import { useDebrief } from "./use-debrief.ts";
import "./debrief.css";

interface Props {
  readonly log: MatchLog<DefenceTypes>;
  /** A room has none. */
  readonly practise?: (start: WaveStart) => void;
}

/** Each row is a button that points to its place on the map, so a pad can scroll through them too. */
export function DebriefPanel({ log, practise }: Props): VNode {
  const debrief = useDebrief(log);
  const [pointed, point] = useState<Dealer | Leak | undefined>(undefined);
  const [wave, setWave] = useState<number | undefined>(undefined);
  if (typeof debrief === "number")
    return (
      <div class="debrief">
        <progress aria-label={t.debrief.counting} max={100} value={debrief} />
      </div>
    );
  const { dealers, leaks, waves } = debrief;
  const { map } = log.setup;
  // Where it began to go wrong.
  const start = waves.find((each) => each.wave === (wave ?? leaks[0]?.wave)) ?? waves.at(-1);
  return (
    <div class="debrief">
      <div class="overview">
        <DebriefMap {...{ map, dealers, leaks, pointed }} />
        {practise && start && (
          <div class="go-back">
            <Dial
              label={t.debrief.goBackTo}
              values={waves}
              value={start}
              wordOf={(each) => t.listing.wave(each.wave)}
              note={[
                t.common.lives(start.lives),
                t.debrief.towers(start.towers),
                t.debrief.money(start.money),
              ].join(t.common.comma)}
              onTurn={(turned) => setWave(turned.wave)}
            />
            <button onClick={() => practise(start)}>{t.debrief.practise(start.wave)}</button>
          </div>
        )}
      </div>
      <LeakList {...{ leaks, pointed, point }} namesRoutes={map.routes.length > 1} chooseWave={setWave} />
      <DamageList {...{ dealers, pointed, point }} />
    </div>
  );
}
