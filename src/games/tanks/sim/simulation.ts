import type { Simulation } from "../../../engine/core/simulation.ts";
import { copy } from "./copy.ts";
import { create } from "./create.ts";
import { isVertical } from "./direction.ts";
import type { TankEvent } from "./events.ts";
import type { PlayerInput, TankSetup, TankState } from "./state.ts";
import { step } from "./step.ts";

export interface TankTypes {
  readonly setup: TankSetup;
  readonly state: TankState;
  readonly input: PlayerInput;
  readonly order: never;
  readonly event: TankEvent;
}

export const tankSimulation: Simulation<TankTypes> = {
  create,
  step,
  copy,
  causeOf,
  isEnding: ({ ending }) => ending !== null,
  // Players dodge, and a guess cannot know when. Enemies do not.
  mustBeConfirmed: (event) =>
    event.type === "playerOut" || (event.type === "tankDestroyed" && event.side === "player"),
  // A tap that was taken for a hold would fire a shot that never was.
  guessInput: (recent) => ({ move: recent.at(-1)?.move, fire: recent.every(({ fire }) => fire) }),
};

/** What a rollback can move is left out: the place of all but the ground's events, and a new thing's id. */
function causeOf(event: TankEvent, { players }: TankState): string {
  const { type } = event;
  if (type === "tankArriving" || type === "threatArrived") return `${type} ${event.side}`;
  if (type === "bulletEnded")
    return `${type} ${event.side} ${event.dir} ${Math.round(isVertical(event.dir) ? event.x : event.y)}`;
  if (type === "brickBroken" || type === "steelBroken" || type === "grassCut" || type === "blast")
    return `${type} ${Math.floor(event.x)} ${Math.floor(event.y)}`;
  if ("tank" in event) {
    const seat = players.findIndex(({ tankId }) => tankId === event.tank);
    return seat < 0 ? `${type} tank ${event.tank}` : `${type} ${seat}`;
  }
  return "seat" in event ? `${type} ${event.seat}` : "team" in event ? `${type} ${event.team}` : type;
}
