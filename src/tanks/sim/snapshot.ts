import type { Outcome } from "../../core/simulation.ts";
import type { Direction } from "./direction.ts";
import { CELL } from "./field.ts";
import { isBaseRuined } from "./hits.ts";
import type { Side, TankKind, TankState } from "./state.ts";
import { rowsOf } from "./symbols.ts";

/** What can be seen of a match, as plain JSON. Positions are in cells. */
export interface TankSnapshot {
  game: "tanks";
  tick: number;
  outcome: Outcome;
  stage: number;
  /** 26 rows in stage symbols. */
  cells: string[];
  base: "whole" | "ruined";
  /** Enemies not yet destroyed. */
  enemiesLeft: number;
  /** `tank` is the id of the player's latest tank. */
  players: { lives: number; score: number; tank: number }[];
  /** The tanks that can act, each by its top-left corner. */
  tanks: {
    id: number;
    side: Side;
    kind: TankKind;
    x: number;
    y: number;
    dir: Direction;
    hp: number;
    shielded: boolean;
  }[];
  /** Each by its centre. `owner` is a tank's id. */
  bullets: { id: number; owner: number; x: number; y: number; dir: Direction }[];
}

export function snapshot(state: TankState): TankSnapshot {
  return {
    game: "tanks",
    tick: state.tick,
    outcome: state.outcome,
    stage: state.stageNumber,
    cells: rowsOf(state.cells),
    base: isBaseRuined(state) ? "ruined" : "whole",
    enemiesLeft: state.enemiesLeft,
    players: state.players.map(({ lives, score, tankId }) => ({ lives, score, tank: tankId })),
    tanks: state.tanks
      .filter((tank) => tank.arrivalTicks === 0)
      .map(({ id, side, kind, x, y, dir, hp, shieldTicks }) => {
        return { id, side, kind, x: x / CELL, y: y / CELL, dir, hp, shielded: shieldTicks > 0 };
      }),
    bullets: state.bullets.map(({ id, owner, x, y, dir }) => ({ id, owner, x: x / CELL, y: y / CELL, dir })),
  };
}
