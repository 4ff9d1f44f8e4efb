export * from "../../../../engine/words/en/index.ts";
export * from "./bosses.ts";
export * from "./daily.ts";
export * from "./play.ts";
export * from "./seats.ts";
export * from "./stages.ts";
export * from "./versus-listing.ts";

/** The names of the built-in stages, by their English ones. */
export const names: ReadonlyMap<string, string> = new Map();
