import type { Cue, Soundtrack } from "../platform/sound/soundtrack.ts";
import type { Obstacle, TankEvent } from "./sim/events.ts";
import { GRID } from "./sim/field.ts";
import type { TankState } from "./sim/state.ts";

/** The pan at the field's edge. Any wider is tiring on headphones. */
const WIDEST_PAN = 0.6;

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

const SILENCE: readonly string[] = [];
const IDLING = ["engine"];
const DRIVING = ["engine-drive"];

/** The sounds of play. The tunes round a stage belong to the screens. */
export const tankSoundtrack: Soundtrack<TankState, TankEvent> = {
  cues(_state, events) {
    const cues: Cue[] = [];
    for (const event of events) {
      if (!("x" in event)) continue;
      const name = soundOf(event);
      // Two copies that start together are heard as one, twice as loud.
      if (name && !cues.some((cue) => cue.name === name)) cues.push({ name, pan: panAt(event.x) });
    }
    return cues;
  },

  loops(state) {
    if (state.ending) return SILENCE;
    let loops = SILENCE;
    for (const tank of state.tanks) {
      if (tank.side !== "player") continue;
      if (tank.moving) return DRIVING;
      loops = IDLING;
    }
    return loops;
  },
};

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
    default:
      return undefined;
  }
}

function panAt(xCells: number): number {
  return ((2 * xCells) / GRID - 1) * WIDEST_PAN;
}
