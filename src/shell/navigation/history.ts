// Keeps the browser's address and history in step with the screen, so that reload and Back do as players expect.
import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Play } from "../play/play.ts";
import { addressOf, fragmentOf } from "./address.ts";
import { ENTRY, runBeforeReload } from "./history-entry.ts";
import type { Navigation } from "./navigation.tsx";
import { activeRunOf, baseOf, frontOf, isLive, phaseOf, roomOf, sceneOf, type Screen } from "./screen.ts";

interface Needs {
  readonly navigation: Navigation;
  readonly play: Pick<Play, "togglePause" | "leave">;
  readonly openLink: (fragment: string) => void;
  /** The names in an address, besides `game`, that start a game. */
  readonly starters: readonly string[];
}

/** There is an entry for each step back to the menu. Entries are never taken off, since that cannot be done at once. */
export function keepHistoryInStep(page: Window, { navigation, play, openLink, starters }: Needs): void {
  const { history, location } = page;
  const { screen } = navigation;
  const { search, hash } = location;
  const firstScene = sceneOf(screen.value);
  // Until the first change of scene, a link may still be loading, and a reload should find it.
  let opening = true;
  let index = v.is(ENTRY, history.state) ? history.state.index : 0;

  const wanted = computed(() => {
    opening &&= sceneOf(screen.value) === firstScene && !roomOf(screen.value);
    const base = baseOf(screen.value);
    // A replay's link takes the run's place in the address.
    const active = base.kind === "replay" && base.link ? undefined : activeRunOf(screen.value);
    const address = opening ? search + hash : addressOf(screen.value, search, starters);
    return { address, steps: stepsToMenu(screen.value), run: active?.link && active.id };
  });
  const reloadedRun = runBeforeReload(page);
  const write = (): void => {
    const { address, steps, run = opening ? reloadedRun : undefined } = wanted.peek();
    const url = location.pathname + address;
    // Safari limits how often the history may be written.
    const isSame = v.is(ENTRY, history.state) && history.state.run === run;
    if (!isSame || address !== location.search + location.hash) history.replaceState({ index, run }, "", url);
    while (index < steps) history.pushState({ index: ++index, run }, "", url);
  };
  wanted.subscribe(write);

  page.addEventListener("popstate", ({ state }) => {
    // An entry that is not ours is a link, pasted over this page's address.
    if (!v.is(ENTRY, state)) {
      index++;
      if (location.hash !== fragmentOf(screen.value)) openLink(location.hash);
      write();
      return;
    }
    const wentBack = state.index < index;
    index = state.index;
    if (wentBack && screen.value.kind === "menu") history.back();
    else if (wentBack) stepBack({ navigation, play });
    write();
  });
}

function stepBack({ navigation, play }: Pick<Needs, "navigation" | "play">): void {
  const screen = navigation.screen.value;
  const phase = phaseOf(screen);
  if ("back" in screen) navigation.back();
  else if (phase && isLive(phase)) play.togglePause();
  else play.leave();
}

function stepsToMenu(screen: Screen): number {
  if (screen.kind === "room") return stepsToMenu(frontOf(screen));
  if ("back" in screen) return 1 + stepsToMenu(screen.back);
  if (screen.kind === "run")
    return 1 + Number(isLive(screen.phase)) + Number(screen.active.returnTo !== undefined);
  return Number(screen.kind !== "menu");
}
