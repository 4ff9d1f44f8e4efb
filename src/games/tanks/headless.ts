// The tank battle's part of `brick-and-steel/sim`. Its callers have no screen, so its errors are in English.
import { copyOf } from "../../engine/core/copy.ts";
import type { Match } from "../../engine/core/match.ts";
import { HeadlessMatch } from "../../engine/headless/headless-match.ts";
import { inWords } from "../../engine/words/wording.ts";
import { checkedStep } from "./headless/checked-step.ts";
import "./later-modes.ts";
import { tankRecording } from "./recording.ts";
import { type TankOptions, tankSetup } from "./setup.ts";
import type { TankEvent } from "./sim/events.ts";
import { snapshot, type TankSnapshot } from "./sim/snapshot.ts";
import type { PlayerInput } from "./sim/state.ts";
import { StageTextError } from "./stages/faults.ts";
import type { Stage } from "./stages/stage.ts";
import * as stageText from "./stages/stage-text.ts";
import { atPosition, stageFaults } from "./words/en/faults.ts";

export { type DailyOptions, dailySetup } from "./daily/daily-setup.ts";
export { type Bot, type BotOptions, createBot } from "./headless/match-bot.ts";
export type { OwnBot } from "./headless/own-bot.ts";

export type TankMatch = Match<PlayerInput, TankEvent, TankSnapshot>;

/** A stage that cannot be read. The message names the line and the cause. */
export class StageError extends Error {
  override readonly name = "StageError";
  readonly line: number;
  readonly column: number | undefined;
  override readonly cause: string;

  constructor(line: number, cause: string, column?: number) {
    super(atPosition({ line, column }, cause));
    this.column = column;
    this.cause = cause;
    this.line = line;
  }
}

/** Reads stage text. Throws a `StageError` that names the line and the cause. */
export function parseStage(text: string): Stage {
  try {
    return stageText.parseStage(text);
  } catch (error) {
    if (!(error instanceof StageTextError)) throw error;
    throw new StageError(error.position.line, inWords(stageFaults, error.fault), error.position.column);
  }
}

const GAME = { simulation: tankRecording, step: checkedStep, snapshot };

export function createTankMatch(options: TankOptions): TankMatch {
  const setup = tankSetup(options);
  // The replay needs the stage as it was, whatever the caller does with it later.
  return new HeadlessMatch(GAME, {
    ...setup,
    cells: Array.from(setup.cells),
    enemies: copyOf(setup.enemies),
  });
}
