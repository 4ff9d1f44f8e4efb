import type { Outcome } from "../../../engine/core/simulation.ts";
import type { BossSnapshot } from "./bosses/boss-snapshot.ts";
import type { Direction } from "./direction.ts";
import { CELL, hasRuin } from "./field.ts";
import { laterRules } from "./later-rules.ts";
import type { PowerUpKind, Side, TankKind, TankState } from "./state.ts";
import { rowsOf } from "./symbols.ts";
import type { RoundSnapshot } from "./versus/snapshot.ts";
import type { Team } from "./versus/teams.ts";
import { type HazardSnapshot, hazardSnapshots, type ThreatSnapshot, threatSnapshot } from "./threats/seen.ts";

/** What can be seen of a match, as plain JSON. Positions are in cells. */
export interface TankSnapshot extends Partial<RoundSnapshot> {
  game: "tanks";
  tick: number;
  outcome: Outcome;
  stage: number;
  /** Only in survival, from 1. */
  wave?: number;
  /** 26 rows in stage symbols. A cell with any brick left is `#`. */
  cells: string[];
  base: "whole" | "ruined";
  /** Enemies not yet destroyed, a boss among them. */
  enemiesLeft: number;
  /** Only while one is on the field. */
  boss?: BossSnapshot;
  /** `tank` is the id of the player's latest tank. */
  players: { lives: number; score: number; stars: number; tank: number }[];
  /** The tanks that can act, each by its top-left corner. */
  tanks: (ThreatSnapshot & {
    id: number;
    side: Side;
    kind: TankKind;
    /** Only in versus. */
    team?: Team;
    x: number;
    y: number;
    dir: Direction;
    hp: number;
    shielded: boolean;
    /** Whether it carries a power-up. */
    flashing: boolean;
    stunned: boolean;
    /** Only while it has one. */
    boat?: true;
  })[];
  /** Shells, mines and charges. Only under rules that have threats. */
  hazards?: HazardSnapshot[];
  /** Each by its centre. `owner` is a tank's id. */
  bullets: { id: number; owner: number; x: number; y: number; dir: Direction }[];
  /** By its centre. */
  powerUp: { kind: PowerUpKind; x: number; y: number } | null;
}

export function snapshot(state: TankState): TankSnapshot {
  const { powerUp } = state;
  return {
    game: "tanks",
    tick: state.tick,
    outcome: state.outcome,
    stage: state.stageNumber,
    ...(state.waves && { wave: state.waves.number }),
    ...(state.versus && laterRules.get().roundSnapshot(state, state.versus)),
    cells: rowsOf(state.cells),
    base: hasRuin(state.cells) ? "ruined" : "whole",
    enemiesLeft: state.plan ? laterRules.get().enemiesLeftOf(state) : state.enemiesLeft,
    ...(state.boss && { boss: laterRules.get().bossSnapshot(state.boss) }),
    players: state.players.map(({ lives, score, stars, tankId }) => ({ lives, score, stars, tank: tankId })),
    tanks: state.tanks
      .filter((tank) => tank.arrivalTicks === 0)
      .map((tank) => {
        const { id, side, kind, team, x, y, dir, hp, shieldTicks, flashing, stunTicks, boat } = tank;
        const [shielded, stunned] = [shieldTicks > 0, stunTicks > 0];
        return {
          id,
          side,
          kind,
          ...(team !== undefined && { team }),
          x: x / CELL,
          y: y / CELL,
          dir,
          hp,
          shielded,
          flashing,
          stunned,
          ...(boat && { boat }),
          ...threatSnapshot(state, tank),
        };
      }),
    ...(state.plan && { hazards: hazardSnapshots(state) }),
    bullets: state.bullets.map(({ id, owner, x, y, dir }) => ({ id, owner, x: x / CELL, y: y / CELL, dir })),
    powerUp: powerUp && { kind: powerUp.kind, x: powerUp.x / CELL, y: powerUp.y / CELL },
  };
}
