import * as v from "valibot";
import type { Place, RecordableSimulation } from "../../engine/replay/recordable.ts";
import { SETUP } from "./setup-schema.ts";
import { bossFacts } from "./sim/bosses/boss-snapshot.ts";
import { Cell } from "./sim/field.ts";
import { MOST_SEATS } from "./sim/seats.ts";
import { tankSimulation, type TankTypes } from "./sim/simulation.ts";
import { snapshot } from "./sim/snapshot.ts";
import type { PlayerInput, TankSetup } from "./sim/state.ts";
import { rowsOf } from "./sim/symbols.ts";
import { threatFacts } from "./sim/threats/seen.ts";

/** A code has a decimal digit for each player, which is an index here. */
const MOVES = [undefined, "up", "right", "down", "left"] as const;
const DIGITS: readonly PlayerInput[] = [false, true].flatMap((fire) => MOVES.map((move) => ({ move, fire })));
const CODES = 10_000;
/** Filled as codes are met, so that a tick makes no list. */
const INPUTS = new Map<number, readonly PlayerInput[]>();

export const tankRecording: RecordableSimulation<TankTypes> = {
  ...tankSimulation,
  name: "tanks",
  readSetup: (data) => v.parse(SETUP, data, { abortEarly: true }),
  seats: MOST_SEATS,
  inputs: {
    encode: ([first, second, third, fourth]) =>
      digitOf(first) + 10 * digitOf(second) + 100 * digitOf(third) + 1000 * digitOf(fourth),
    decode: inputsOf,
  },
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
    ...(boss ? [bossFacts(boss)] : []),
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
    if (event.type === "tankDestroyed") return event.side === "enemy" ? "kill" : "loss";
    if (event.type === "bossPhase" || event.type === "bossDestroyed") return "kill";
    return event.type === "baseRuined" ? "loss" : undefined;
  },
  placeOf: placeOfStage,
  standingOf: ({ players }) => ({ score: players.reduce((sum, { score }) => sum + score, 0) }),
};

export function placeOfStage({
  stageNumber,
  stageName,
}: Pick<TankSetup, "stageNumber" | "stageName">): Place {
  return { kind: "stage", number: stageNumber, name: stageName };
}

function inputsOf(code: number): readonly PlayerInput[] {
  if (code >= CODES) return [];
  let inputs = INPUTS.get(code);
  if (!inputs) {
    const digits = Array.from(String(code).padStart(MOST_SEATS, "0"), Number).reverse();
    INPUTS.set(code, (inputs = digits.map((digit) => DIGITS[digit] ?? {})));
  }
  return inputs;
}

function digitOf(input: PlayerInput | undefined): number {
  return MOVES.indexOf(input?.move) + (input?.fire ? MOVES.length : 0);
}
