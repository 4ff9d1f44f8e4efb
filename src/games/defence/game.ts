// The tower defence, as the shell sees it. All that is not in this file loads when it is first wanted.
import { onDemand } from "../../engine/browser/load-chunk.ts";
import { Drafts } from "../../engine/editing/drafts.ts";
import { LevelLibrary } from "../../engine/editing/level-library.ts";
import type { Game } from "../../engine/game/game.ts";
import type { GameHost } from "../../engine/game/host.ts";
import type { Place } from "../../engine/replay/recordable.ts";
import { t } from "../../engine/words/index.ts";
import { declareDifficulty } from "./campaign/settings.ts";
import { DEFENCE_CONTROLS } from "./controls.ts";
import { MAP_EDITOR_CONTROLS } from "./editor/controls.ts";
import type { MapSubject } from "./editor/map-editor.ts";
import type { DefenceHost } from "./host.ts";
import { isMap } from "./maps/recognise.ts";
import { isEndless, RUN_DETAILS } from "./saved-run.ts";
import { MAP_DRAFT_STORE, MAPS_STORE } from "./stored-map.ts";
import { localName, words } from "./words/listing.ts";

/** Counted without loading them. */
const MAP_COUNT = Object.keys(import.meta.glob("../../../levels/defence/*.json")).length;

export function createDefence(host: GameHost): Game {
  const library = new LevelLibrary(host.storage, MAPS_STORE);
  const drafts = new Drafts(host.storage, library, MAP_DRAFT_STORE);
  const edit = (subject?: MapSubject): void =>
    host.pages.whenLoaded(words.mapEditor.title, loadEditor(), (openEditor) => openEditor(subject));
  const defenceHost: DefenceHost = { ...host, library, drafts, edit, difficulty: declareDifficulty(host) };
  const load = onDemand(async () => (await import("./load-defence.tsx")).loadDefence(defenceHost));
  const loadEditor = onDemand(async () => {
    const { createEditorOpener } = await import("./editor/open-editor.tsx");
    return createEditorOpener(defenceHost, await load());
  });
  const open = (page: "mapsPage" | "helpPage"): void =>
    host.pages.whenLoaded(words.listing.inSentence, load(), (loaded) => host.pages.open(loaded[page]));
  return {
    name: "defence",
    title: () => words.listing.title,
    titleInSentence: () => words.listing.inSentence,
    load,
    describePlaces: describePlace,
    describeStanding: ({ wave = 1, lives = 0 }) =>
      words.listing.wave(wave) + t.common.comma + t.common.lives(lives),
    stageCount: MAP_COUNT,
    controls: [DEFENCE_CONTROLS, MAP_EDITOR_CONTROLS],
    savedRuns: {
      details: RUN_DETAILS,
      describe: (saved) => [words.listing.title, ...(isEndless(saved) ? [words.listing.endless] : [])],
    },
    files: [
      {
        takes: "one",
        recognise: ({ json }) => isMap(json),
        read: async (file) => (await load()).ownMaps.openFile(file),
        createReader: async (over) => (await load()).ownMaps.createReader(over),
      },
    ],
    links: [
      { read: async (link) => (link.includes("map=") ? (await load()).ownMaps.openLink(link) : undefined) },
    ],
    open: () => open("mapsPage"),
    openEditor: () => edit(),
    openHelp: () => open("helpPage"),
  };
}

/** Such as "Map 3, Hard, Challenge". A player's own map has no number. */
function describePlace({ number, name = "", variant = [] }: Place): string {
  const labels = Object.entries({ ...t.common.difficulties, challenge: words.listing.challenge });
  return [
    number === 0 ? localName(name) : words.listing.map(number),
    ...labels.flatMap(([word, label]) => (variant.includes(word) ? label : [])),
  ].join(t.common.comma);
}
