import { type Rgb, rgb } from "../../../engine/render/colour.ts";
import type { Effects } from "../../../engine/render/effects.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import { stepX, stepY } from "../sim/direction.ts";
import { CELL, Cell, cellAt, cellOf } from "../sim/field.ts";
import type { Side, TankState } from "../sim/state.ts";
import { type Team, teamOf } from "../sim/versus/teams.ts";

/** The height of a barrel. */
export const BULLET_HEIGHT = 0.8;

export const TRACER = { player: rgb("#ffc83d"), enemy: rgb("#ff5a48") };
const BLUE_TRACER = rgb("#2fc0ff");
const CORE = rgb("#ffffff");
const TAIL_DOTS = 4;

export function tracerOf(side: Side, team?: Team): Rgb {
  return team === 1 ? BLUE_TRACER : TRACER[side];
}

/** Call this last, so that no effect covers a bullet. */
export function drawBullets(effects: Effects, state: TankState, blend: number): void {
  const { air } = effects;
  if (state.outcome !== "playing") return;
  for (const { x, y, dir, speed, side, seat } of state.bullets) {
    const east = stepX(dir);
    const south = stepY(dir);
    const headX = (x - east * speed * (1 - blend)) / CELL;
    const headZ = (y - south * speed * (1 - blend)) / CELL;
    const colour = tracerOf(side, state.versus && teamOf(seat));
    // A glow is lost on pale ice, so there a dark halo stands in.
    if (state.rules.ice && cellAt(state.cells, cellOf(x), cellOf(y)) === Cell.sand)
      air.at(Shape.disc, headX, BULLET_HEIGHT, headZ).size(0.48, undefined, 0.5).darken(0.8);
    else effects.glow(headX, BULLET_HEIGHT, headZ, 0.95, colour, 0.7);
    for (let dot = TAIL_DOTS; dot > 0; dot--) {
      const fade = 1 - dot / (TAIL_DOTS + 1);
      air
        .at(Shape.bar, headX - east * dot * 0.2, BULLET_HEIGHT, headZ - south * dot * 0.2)
        .size(0.05 + 0.11 * fade)
        .paint(colour, 0.75 * fade);
    }
    // The dark edge is for pale ground, and for fire.
    air.at(Shape.disc, headX, BULLET_HEIGHT, headZ).size(0.42, undefined, 0.55).darken(0.55);
    air.at(Shape.bar, headX, BULLET_HEIGHT, headZ).size(0.2).paint(colour);
    air.at(Shape.bar, headX, BULLET_HEIGHT, headZ).size(0.13).paint(CORE);
  }
}
