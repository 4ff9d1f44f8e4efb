// The curtain's introduction of a threat.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useInputContext, useUi } from "../../../../engine/ui/context.ts";
import { Portrait } from "../../../../engine/ui/portrait.tsx";
import { newestThreatOf, type ThreatKind } from "../../sim/kinds.ts";
import type { TankState } from "../../sim/state.ts";
import { planOf } from "../stage-plans.ts";
import { takeThreatPortraits } from "./portraits.ts";
import { words } from "./words/index.ts";
import "./new-threat.css";

const READING_MS = 5000;
/** Until then a press is more likely the second half of the one that started the stage. */
const SKIPPABLE_MS = 1200;

/** The match before which each threat was first introduced on this visit. */
const firstMet = new Map<ThreatKind, TankState>();

/** The threat that this stage is the first to bring. */
export function newThreatOf({ rules, roster, stageNumber }: TankState): ThreatKind | undefined {
  const newest = newestThreatOf(roster);
  const isKnown = stageNumber > 1 && newest === newestThreatOf(planOf(rules, stageNumber - 1, 1).roster);
  return isKnown ? undefined : newest;
}

/** The time that it takes to read the introduction. A retry does not wait for it again. */
export function readingMsOf(state: TankState): number | undefined {
  const kind = newThreatOf(state);
  if (kind && !firstMet.has(kind)) firstMet.set(kind, state);
  return kind && firstMet.get(kind) === state ? READING_MS : undefined;
}

export function NewThreat({ kind, skip }: { kind: ThreatKind; skip: () => void }): VNode {
  const [name, advice] = words.kinds[kind];
  const [canSkip, setCanSkip] = useState(false);
  useInputContext(useUi().input, { layer: "listener", onAnyPress: skip }, canSkip);
  useEffect(() => {
    const timer = setTimeout(() => setCanSkip(true), SKIPPABLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="new-threat" onClick={canSkip ? skip : undefined}>
      <Portrait name={kind} label={name} take={takeThreatPortraits} />
      <p>
        <b>{words.isNew(name)}</b> {advice}
      </p>
    </div>
  );
}
