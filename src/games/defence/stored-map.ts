import * as v from "valibot";
import type { LevelStoreOptions } from "../../engine/editing/level-library.ts";

/** Stores open with the page, long before the reader of maps loads. So any text passes, and `parseDraft` takes any. */
const STORE = { version: 1, migrations: [], levelText: v.string() };

/** "My maps". A map there may be unfinished. */
export const MAPS_STORE: LevelStoreOptions = { ...STORE, name: "maps", path: ["maps"] };

/** The map in the editor. */
export const MAP_DRAFT_STORE: LevelStoreOptions = { ...STORE, name: "mapDraft", path: ["mapDraft"] };
