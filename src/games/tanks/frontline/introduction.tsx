// The curtain's introduction of a threat or a boss.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { Portrait, type TakePortraits } from "../../../engine/ui/portrait.tsx";
import type { TankState } from "../sim/state.ts";
import "./introduction.css";

const READING_MS = 5000;
/** Until then a press is more likely the second half of the one that started the stage. */
const SKIPPABLE_MS = 1200;

export interface Newcomer {
  /** The name of its portrait. */
  readonly kind: string;
  readonly take: TakePortraits;
  readonly name: string;
  readonly headline: string;
  readonly advice: string;
}

/** The match before which each kind was first introduced on this visit. */
const firstMet = new Map<string, TankState>();

/** The time that it takes to read the introduction. A retry does not wait for it again. */
export function readingMsOf(newcomer: Newcomer | undefined, state: TankState): number | undefined {
  if (!newcomer) return undefined;
  if (!firstMet.has(newcomer.kind)) firstMet.set(newcomer.kind, state);
  return firstMet.get(newcomer.kind) === state ? READING_MS : undefined;
}

export function Introduction({ of, skip }: { of: Newcomer; skip?: () => void }): VNode {
  const [canSkip, setCanSkip] = useState(false);
  useInputContext(useUi().input, { layer: "listener", onAnyPress: skip }, canSkip && !!skip);
  useEffect(() => {
    const timer = setTimeout(() => setCanSkip(true), SKIPPABLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="introduction" onClick={canSkip ? skip : undefined}>
      <Portrait name={of.kind} label={of.name} take={of.take} />
      <p>
        <b>{of.headline}</b> {of.advice}
      </p>
    </div>
  );
}
