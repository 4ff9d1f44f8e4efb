// The tests and the benchmark bundle this, since the simulation is several times as slow under their module loaders.
export { newcomer } from "../../../../src/games/defence/bot/newcomer.ts";
export { planPlayer } from "../../../../src/games/defence/bot/plan.ts";
export { rateMap } from "../../../../src/games/defence/bot/rate-map.ts";
export { MAPS } from "../../../../src/games/defence/maps/campaign.ts";
export { readMap } from "../../../../src/games/defence/maps/read.ts";
export { create } from "../../../../src/games/defence/sim/step.ts";
export * from "../bots.ts";
export * from "./patterns.ts";
export * from "./plans.ts";
