// The Frontline upgrade, as a vote. It takes the result's place, and so goes when the room goes on.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RoomPlace } from "../../../engine/game/online-game.ts";
import type { RunScreenProps, RunScreens } from "../../../engine/game/run.ts";
import { votersOf } from "../../../engine/net/voting.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { frontlineScreens } from "../frontline/campaign-screens.tsx";
import { UpgradeChoice } from "../frontline/upgrades/upgrade-choice.tsx";
import type { LibraryHost } from "../library/needs.ts";
import type { TankRun } from "../play/tank-run.ts";
import { SeatMark } from "../screens/seat-mark.tsx";
import type { TankTypes } from "../sim/simulation.ts";
import { words } from "./words/index.ts";
import "./upgrade-vote.css";

type Place = RoomPlace<TankTypes>;

/** Whoever is still reading the tally is shown the offer for this much of the vote. */
const LAST_MS = 10_000;

export function votingScreens(run: TankRun, needs: LibraryHost, place: Place): RunScreens {
  const showsOffer = signal(false);
  const { Result: Tally, ...screens } = frontlineScreens(run, needs, () => (showsOffer.value = true));
  function Result(props: RunScreenProps): VNode | null {
    const { lastFocus, screenKey } = useUi();
    const atMs = place.client.view.value?.nextAtMs;
    useEffect(() => {
      if (atMs === undefined || !run.awaitsChoice) return undefined;
      const timer = setTimeout(() => (showsOffer.value = true), atMs - LAST_MS - place.client.serverMs);
      return () => clearTimeout(timer);
    }, [atMs]);
    // Each is a new screen to the keys: it starts on its first button, and ignores a press meant for the other.
    const shown = useRef(showsOffer.value);
    if (shown.current !== showsOffer.value) lastFocus.delete(screenKey());
    shown.current = showsOffer.value;
    const back = (): void => void (showsOffer.value = false);
    return showsOffer.value ? <Vote {...{ place, back }} /> : Tally ? <Tally {...props} /> : null;
  }
  return { ...screens, Result };
}

function Vote({ place, back }: { place: Place; back: () => void }): VNode {
  const [view, own] = [place.client.view.value, place.client.welcome.value?.member];
  const nextVotes = view?.nextVotes ?? [];
  const watches = view && !votersOf(view).some((member) => member === own);
  useInputContext(useUi().input, { layer: "screen", once: { back } });
  const votesFor = (name: string): VNode[] =>
    nextVotes
      .filter(({ choice }) => choice === name)
      .map(({ member }) => (
        <span
          key={member}
          class={member === own ? "own-vote" : undefined}
          role="img"
          aria-label={words.vote.of(place.nameOf(member))}
          title={place.nameOf(member)}
        >
          <SeatMark seat={view?.seats.indexOf(member) ?? -1} />
        </span>
      ));
  return (
    <UpgradeChoice
      setup={place.match.log.setup}
      choose={(name) => place.voteNext(name)}
      noteOn={(name) => <span class="upgrade-votes">{votesFor(name)}</span>}
    >
      {watches ? words.vote.watching : words.vote.how}
    </UpgradeChoice>
  );
}
