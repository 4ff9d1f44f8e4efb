import { vi } from "vitest";
import { Drafts } from "../../../../src/engine/editing/drafts.ts";
import { LevelLibrary } from "../../../../src/engine/editing/level-library.ts";
import { PlayerStorage } from "../../../../src/engine/storage/player-storage.ts";
import { BLANK } from "../../../../src/games/defence/editor/draft.ts";
import { MapEditor } from "../../../../src/games/defence/editor/map-editor.ts";
import { MAP_DRAFT_STORE, MAPS_STORE } from "../../../../src/games/defence/stored-map.ts";
import { storeIn } from "../../../engine/storage/local-storage.ts";

/** Reads "1,2 3,4" as two points. */
export const points = (text) => text.split(" ").map((point) => point.split(",").map(Number));

/** A new map with one bend in its road. */
export const BEND = { ...BLANK, routes: [points("200,300 1000,300 1000,900")] };

/** An editor on a map, with a hand that takes points as text. */
export function openEditor(map = BLANK) {
  storeIn({});
  const storage = new PlayerStorage(vi.fn());
  const library = new LevelLibrary(storage, MAPS_STORE);
  const drafts = new Drafts(storage, library, MAP_DRAFT_STORE);
  const editor = new MapEditor({ library, drafts, notices: { add: vi.fn() }, speaker: { play: vi.fn() } });
  editor.open({ map });
  const { tools } = editor;
  const stroke = ([first, ...rest]) => {
    tools.moveTo(first);
    tools.press();
    for (const point of rest) tools.moveTo(point);
    tools.release();
  };
  return {
    editor,
    tools,
    map: () => editor.map.value,
    routes: () => editor.map.value.routes.map((route) => route.join(" ")),
    use: (tool, kinds) => tools.choose({ tool, ...kinds }),
    click: (text) => points(text).forEach((point) => stroke([point])),
    drag: (text) => stroke(points(text)),
  };
}
