// What the Spotter and the Cooler do for other towers. It lies on the ground, under every enemy.
import { rgb } from "../../../../engine/render/colour.ts";
import { Shape, type Sprites } from "../../../../engine/render/effects/sprites.ts";
import { rangeOf } from "../../sim/guns.ts";
import { squaredDistance } from "../../sim/spot.ts";
import { type DefenceState, type Tower } from "../../sim/state.ts";
import { PAD, SCALE, SIM_SCALE } from "../scale.ts";
import { CORE } from "../shots.ts";

/** In radians a second. A specialist's rotor keeps step with it. */
export const SWEEP_SPEED = 2.4;
const SWEEP = rgb("#ffe27a");
const COOLANT = rgb("#19a8e6");
/** The ground has room for only so many dots. */
const [MOST_SWEEPS, MOST_LINKS] = [6, 30];
const [SWEEP_GAP, LINK_GAP] = [0.16, 0.2];
const ECHO_DOTS = 9;

/** A hand that turns with the dish and reaches as far as the Spotter reveals. A jam stops neither. */
export function drawSweeps(ground: Sprites, { towers, setup }: DefenceState, time: number): void {
  for (const tower of towers.filter(({ specialist }) => specialist === "spotter").slice(0, MOST_SWEEPS)) {
    const range = rangeOf(setup.rules, tower) / SCALE;
    const dot = (radius: number, lag: number, half: number): Sprites => {
      const angle = SWEEP_SPEED * time - lag;
      const [x, z] = [
        tower.x / SIM_SCALE + radius * Math.sin(angle),
        tower.y / SIM_SCALE - radius * Math.cos(angle),
      ];
      return ground.at(Shape.bar, x, 0.045, z).size(half);
    };
    for (let radius = range; radius > PAD.halfWidth; radius -= SWEEP_GAP) {
      dot(radius, -0.09 / radius, 0.05).darken(0.3);
      dot(radius, 0, 0.06).paint(SWEEP, 0.8);
    }
    for (const radius of [range / 3, (2 * range) / 3, range])
      for (let echo = 1; echo <= ECHO_DOTS; echo++)
        dot(radius, 0.075 * echo, 0.06).paint(SWEEP, 0.8 * (1 - echo / (ECHO_DOTS + 1)));
  }
}

/** Frost round each cooled tower, and a pipe to it from the nearest Cooler, along which light runs. */
export function drawCooling(ground: Sprites, { towers }: DefenceState, time: number): void {
  const coolers = towers.filter(({ specialist }) => specialist === "cooler");
  let links = 0;
  for (const tower of towers) {
    if (!tower.cooled) continue;
    const frost = (radius: number): Sprites =>
      ground.at(Shape.disc, tower.x / SIM_SCALE, 0.03, tower.y / SIM_SCALE).size(radius, undefined, 0.04);
    frost(1.52).paint(COOLANT, 0.7);
    frost(1.42).paint(CORE, 0.45);
    const [nearest] = coolers.sort(
      (one, other) => squaredDistance(tower, one) - squaredDistance(tower, other) || one.slot - other.slot,
    );
    if (nearest && nearest !== tower && links++ < MOST_LINKS) drawPipe(ground, nearest, tower, time);
  }
}

function drawPipe(ground: Sprites, from: Tower, to: Tower, time: number): void {
  const [east, south] = [(to.x - from.x) / SIM_SCALE, (to.y - from.y) / SIM_SCALE];
  const length = Math.hypot(east, south);
  const dot = (along: number, half: number): Sprites =>
    ground
      .at(
        Shape.bar,
        from.x / SIM_SCALE + (east * along) / length,
        0.04,
        from.y / SIM_SCALE + (south * along) / length,
      )
      .size(half);
  const end = length - PAD.halfWidth;
  for (let along = PAD.halfWidth; along < end; along += LINK_GAP) dot(along, 0.12).paint(COOLANT);
  for (let along = PAD.halfWidth + ((1.2 * time) % 0.6); along < end; along += 0.6)
    dot(along, 0.075).paint(CORE);
}
