import { type Cue, cuesOf, type Loop, panAt, type Soundtrack } from "../../engine/audio/soundtrack.ts";
import { prepareTune } from "../../engine/audio/tunes/prepare.ts";
import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import { dangerOf } from "./danger.ts";
import { laterSounds } from "./later-sounds.ts";
import type { Obstacle, TankEvent } from "./sim/events.ts";
import { cellOf, GRID } from "./sim/field.ts";
import type { Rules } from "./sim/rules.ts";
import { isBot } from "./sim/seats.ts";
import type { TankState } from "./sim/state.ts";
import { teamOf } from "./sim/versus/teams.ts";
import { worldOf } from "./stages/world-names.ts";

/** A hit on a tank or the base is missing here, because the event for its result makes the sound. */
const IMPACTS: Partial<Record<Obstacle, string>> = {
  brick: "brick",
  ruin: "brick",
  steel: "steel",
  edge: "steel",
  shield: "shield-hit",
  bullet: "shield-hit",
  friend: "shield-hit",
};

/** Enemies fire all the time. Their misses on these change nothing, and would be a constant clatter. */
const IDLE_MISSES: readonly Obstacle[] = ["steel", "edge", "ruin", "bullet", "friend"];

/** The tune starts once the opening jingle has rung out. */
const TUNE_START_TICK = 2 * TICKS_PER_SECOND;
/** It is asked for this early, to be ready by then, but not while the stage itself is still loading. */
const TUNE_REQUEST_TICK = TICKS_PER_SECOND / 2;

/** The sounds of play. The jingles round a stage belong to the screens. */
export const tankSoundtrack: Soundtrack<TankState, TankEvent> = {
  cues(state, events) {
    const later = state.plan && laterSounds.get();
    const cues = cuesOf(
      events,
      (event) =>
        isFalseAlarm(state, event)
          ? undefined
          : (later?.threatSoundOf(event) ?? later?.bossSoundOf(event) ?? soundOf(event)),
      GRID,
    );
    return later?.isFuseBeeping(state) ? [...cues, { name: "fuse", pan: 0 }] : cues;
  },

  loops(state, alwaysMusic) {
    // The tune plays on through a win, or a clip of the last kill would end in silence.
    if (state.outcome !== "playing" || state.ending?.outcome === "lost") return [];
    const engine = state.ending ? undefined : engineOf(state);
    const loops: Loop[] = engine ? [engine] : [];
    if (state.tick >= TUNE_REQUEST_TICK && (alwaysMusic || !hasOnlyJingles(state.rules))) {
      const seconds = (state.tick - TUNE_START_TICK) / TICKS_PER_SECOND;
      loops.push({ tune: tuneOf(state), seconds, danger: dangerOf(state) });
    }
    return loops;
  },

  prepare: (state) => prepareTune(tuneOf(state)),
};

/** In versus the alarm is for a base that a person guards. */
function isFalseAlarm(state: TankState, event: TankEvent): boolean {
  if (event.type !== "baseWallHit" || event.team === undefined) return false;
  return state.players.every((_, seat) => teamOf(seat) !== event.team || isBot(state, seat));
}

/** Rules that keep the 1985 game over keep that game's sound too. */
function hasOnlyJingles({ gameOverTicks }: Rules): boolean {
  return gameOverTicks > 0;
}

function tuneOf(state: TankState): string {
  return `world-${worldOf(state)}`;
}

/** One engine stands for all the players: between those who drive, or else between those who wait. */
function engineOf({ tanks }: TankState): Cue | undefined {
  let driving = false;
  let count = 0;
  let sum = 0;
  for (const tank of tanks) {
    if (tank.side !== "player" || tank.arrivalTicks > 0 || (driving && !tank.moving)) continue;
    if (tank.moving && !driving) count = sum = 0;
    driving = tank.moving;
    count++;
    // By the cell, so that the pan does not change in every frame.
    sum += cellOf(tank.x) + 1;
  }
  if (count === 0) return undefined;
  return { name: driving ? "engine-drive" : "engine", pan: panAt(sum / count, GRID) };
}

function soundOf(event: TankEvent): string | undefined {
  switch (event.type) {
    case "fired":
      return event.side === "player" ? "shot" : "enemy-shot";
    case "bulletEnded":
      return event.side === "enemy" && IDLE_MISSES.includes(event.on) ? undefined : IMPACTS[event.on];
    case "tankDamaged":
      return "armour-hit";
    case "tankDestroyed":
      return event.side === "player" ? "player-explosion" : "enemy-explosion";
    case "baseWallHit":
      return "base-warning";
    case "baseRuined":
      return "base-explosion";
    case "steelBroken":
      return "steel-broken";
    case "skidded":
      return "skid";
    case "stunned":
      return "stun";
    case "powerUpAppeared":
      return "power-up-appears";
    case "powerUpTaken":
      return event.kind === "tank" ? "extra-life" : "power-up-taken";
    case "powerUpStolen":
      return "power-up-stolen";
    case "boatSunk":
      return "boat-sunk";
    case "grassCut":
      return "grass-cut";
    case "waveCleared":
      return "bonus";
    case "waveStarted":
      return "wave-starts";
    case "lifeBorrowed":
      return "life-borrowed";
    case "countdown":
      return "countdown";
    case "wallsCrumbled":
      return "walls-crumble";
    case "extraLife":
      return "extra-life";
    default:
      return undefined;
  }
}
