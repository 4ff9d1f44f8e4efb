import * as v from "valibot";
import type { Place, RecordableSimulation } from "../../engine/replay/recordable.ts";
import { inputCodes } from "./input-codes.ts";
import { replayVersionOf } from "./replay-version.ts";
import { SETUP } from "./setup-schema.ts";
import { Cell } from "./sim/field.ts";
import { laterRules } from "./sim/later-rules.ts";
import { MOST_SEATS } from "./sim/seats.ts";
import { tankSimulation, type TankTypes } from "./sim/simulation.ts";
import { snapshot } from "./sim/snapshot.ts";
import type { TankSetup } from "./sim/state.ts";
import { rowsOf } from "./sim/symbols.ts";
import { winsOf } from "./sim/versus/round.ts";
import { threatFacts } from "./sim/threats/seen.ts";

export const tankRecording: RecordableSimulation<TankTypes> = {
  ...tankSimulation,
  name: "tanks",
  readSetup: (data) => v.parse(SETUP, data, { abortEarly: true }),
  replayVersionOf,
  seats: MOST_SEATS,
  inputs: inputCodes,
  facts: ({
    tick,
    outcome,
    rules,
    cells,
    pieces,
    enemiesLeft,
    players,
    tanks,
    bullets,
    powerUp,
    waves,
    boss,
    hazards,
    versus,
  }) => [
    tick,
    outcome,
    rowsOf(cells),
    enemiesLeft,
    players.map(({ lives, score }) => [lives, score]),
    tanks.map(({ x, y, dir, hp }) => [x, y, dir, hp]),
    bullets.map(({ x, y, dir }) => [x, y, dir]),
    // Only under rules that have them, so that older checksums hold.
    ...(rules.quarterBricks ? [pieces.filter((_, index) => cells[index] === Cell.brick)] : []),
    ...(rules.carriers.length > 0
      ? [players.map(({ stars }) => stars), powerUp && [powerUp.kind, powerUp.x, powerUp.y]]
      : []),
    ...(rules.powerUps ? [tanks.map(({ boat }) => Number(boat === true))] : []),
    ...threatFacts(tanks, hazards),
    ...(boss ? [laterRules.get().bossFacts(boss)] : []),
    ...(waves ? [waves.number] : []),
    ...(versus
      ? [
          versus.winner,
          versus.powerUps.map(({ kind, x, y }) => [kind, x, y]),
          players.map(({ stars }) => stars),
        ]
      : []),
  ],
  snapshot,
  markOf(event) {
    // In versus, as the bottom team sees it.
    if ((event.type === "tankDestroyed" || event.type === "baseRuined") && event.team === 1) return "kill";
    if (event.type === "tankDestroyed") return event.side === "enemy" ? "kill" : "loss";
    if (event.type === "bossPhase" || event.type === "bossDestroyed") return "kill";
    return event.type === "baseRuined" ? "loss" : undefined;
  },
  placeOf(state) {
    if (state.day) return { kind: "daily", number: 1, name: state.day };
    return {
      ...placeOfStage(state),
      ...(state.waves && { kind: "survival" }),
      ...(state.versus && { kind: "versus" }),
    };
  },
  standingOf: ({ players, waves, versus }) => ({
    score: players.reduce((sum, { score }) => sum + score, 0),
    ...(waves && { wave: waves.number }),
    ...(versus && { gold: winsOf(versus)[0], blue: winsOf(versus)[1] }),
  }),
};

export function placeOfStage({
  stageNumber,
  stageName,
}: Pick<TankSetup, "stageNumber" | "stageName">): Place {
  return { kind: "stage", number: stageNumber, name: stageName };
}
