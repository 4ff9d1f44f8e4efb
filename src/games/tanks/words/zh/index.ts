export * from "../../../../engine/words/zh/index.ts";
export * from "./bosses.ts";
export * from "./daily.ts";
export * from "./play.ts";
export * from "./seats.ts";
export * from "./stages.ts";
export * from "./versus-listing.ts";
export * from "./names.ts";
