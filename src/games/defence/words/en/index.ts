export * from "../../../../engine/words/en/index.ts";
export * from "./boss-news.ts";
export * from "./listing.ts";
export * from "./play.ts";
export * from "./arsenal.ts";
export * from "./guide.ts";
export * from "./campaign.ts";
export * from "./debrief.ts";
