import { MathUtils } from "three";
import type { Game, Spotlight } from "../platform/game.ts";
import { tankRecording } from "./recording.ts";
import { stepX, stepY } from "./sim/direction.ts";
import type { TankEvent } from "./sim/events.ts";
import { BASE, CELL, GRID } from "./sim/field.ts";
import { isBaseRuined } from "./sim/hits.ts";
import { snapshot } from "./sim/snapshot.ts";
import type { PlayerInput, TankSetup, TankState } from "./sim/state.ts";
import { tankSoundtrack } from "./soundtrack.ts";
import { TankView } from "./view/tank-view.ts";

/** In cells: what the follow camera takes in, how far it looks ahead, and how near the edge it goes. */
const SPAN = 12;
const LEAD = 1.5;
const MARGIN = 3.5;

export const tankGame: Game<TankSetup, TankState, readonly PlayerInput[], TankEvent> = {
  rules: tankRecording,
  soundtrack: tankSoundtrack,
  createView: (renderer) => new TankView(renderer),
  snapshot,
  spotlight(state) {
    if (isBaseRuined(state)) return around(BASE.column + 1, BASE.row + 1);
    const tank = state.tanks.find(({ side }) => side === "player");
    return (
      tank && around(tank.x / CELL + 1 + stepX(tank.dir) * LEAD, tank.y / CELL + 1 + stepY(tank.dir) * LEAD)
    );
  },
  standingOf: ({ players }) => `Score ${players.reduce((sum, { score }) => sum + score, 0)}`,
};

function around(x: number, z: number): Spotlight {
  const inside = (value: number): number => MathUtils.clamp(value, MARGIN, GRID - MARGIN);
  return { x: inside(x), z: inside(z), span: SPAN };
}
