// The Frontline upgrade, as a vote. It takes the result's place, and so goes when the room goes on.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { RoomPlace } from "../../../engine/game/online-game.ts";
import type { RunScreenProps, RunScreens } from "../../../engine/game/run.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { frontlineScreens } from "../frontline/campaign-screens.tsx";
import { UpgradeChoice } from "../frontline/upgrades/upgrade-choice.tsx";
import type { LibraryHost } from "../library/needs.ts";
import type { TankRun } from "../play/tank-run.ts";
import type { TankTypes } from "../sim/simulation.ts";
import { words } from "./words/index.ts";
import "./upgrade-vote.css";

type Place = RoomPlace<TankTypes>;

/** Whoever is still reading the tally is shown the offer for this much of the vote. */
const LAST_SECONDS = 10;
const COUNT_MS = 250;

export function votingScreens(run: TankRun, needs: LibraryHost, place: Place): RunScreens {
  const showsOffer = signal(false);
  const { Result: Tally, ...screens } = frontlineScreens(run, needs, () => (showsOffer.value = true));
  function Result(props: RunScreenProps): VNode | null {
    const { lastFocus, screenKey } = useUi();
    const seconds = useSecondsLeft(place);
    const isLate = run.awaitsChoice && seconds !== undefined && seconds <= LAST_SECONDS;
    useLayoutEffect(() => void (isLate && (showsOffer.value = true)), [isLate]);
    // Each is a new screen to the keys: it starts on its first button, and ignores a press meant for the other.
    const shown = useRef(showsOffer.value);
    if (shown.current !== showsOffer.value) lastFocus.delete(screenKey());
    shown.current = showsOffer.value;
    const back = (): void => void (showsOffer.value = false);
    return showsOffer.value ? <Vote {...{ place, seconds, back }} /> : Tally ? <Tally {...props} /> : null;
  }
  return { ...screens, Result };
}

function Vote({ place, seconds, back }: { place: Place; seconds?: number; back: () => void }): VNode {
  const { view, welcome, ownSeats } = place.client;
  const { nextVotes = [], seats = [] } = view.value ?? {};
  const watches = ownSeats.value.length === 0 && seats.some((holder) => holder !== "bot");
  useInputContext(useUi().input, { layer: "screen", once: { back } });
  const votesFor = (name: string): VNode[] =>
    nextVotes
      .filter(({ choice }) => choice === name)
      .map(({ member }) => (
        <bdi key={member} class={member === welcome.value?.member ? "own" : undefined}>
          {place.nameOf(member)}
        </bdi>
      ));
  return (
    <UpgradeChoice
      setup={place.match.log.setup}
      choose={(name) => place.voteNext(name)}
      noteOn={(name) => (
        <span class="upgrade-votes">
          {votesFor(name).length > 0 && <span class="unseen">{words.vote.votes}</span>}
          {votesFor(name)}
        </span>
      )}
    >
      <p class="vote-note">
        {watches ? words.vote.watching : words.vote.how}{" "}
        {seconds !== undefined && <b role="timer">{words.vote.endsIn(seconds)}</b>}
      </p>
    </UpgradeChoice>
  );
}

/** Until the room goes on. Nothing before the first vote. */
function useSecondsLeft({ client }: Place): number | undefined {
  const atMs = client.view.value?.nextAtMs;
  const [count, countOn] = useReducer<number, unknown>((before) => before + 1, 0);
  useEffect(() => {
    const timer = atMs === undefined ? undefined : setTimeout(() => countOn(undefined), COUNT_MS);
    return () => clearTimeout(timer);
  }, [atMs, count]);
  return atMs === undefined ? undefined : Math.max(0, Math.ceil((atMs - client.serverMs) / 1000));
}
