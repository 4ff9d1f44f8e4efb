declare const BUILT_GAME_VERSION: string | undefined;

/** The build's hash of all that a page and a server must agree on. */
export const GAME_VERSION = typeof BUILT_GAME_VERSION === "string" ? BUILT_GAME_VERSION : "unbuilt";
