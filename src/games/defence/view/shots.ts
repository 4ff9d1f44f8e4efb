import { MathUtils, Vector3 } from "three";
import { type Rgb, rgb } from "../../../engine/render/colour.ts";
import type { Effects } from "../../../engine/render/effects.ts";
import { type Armed, weaponOf } from "../sim/guns.ts";
import type { DefenceMap } from "../sim/map.ts";
import type { TowerKind } from "../sim/rules.ts";
import type { SpecialistName } from "../sim/specialists/table.ts";
import type { Spot } from "../sim/spot.ts";
import type { DefenceState, Shot } from "../sim/state.ts";
import { thinningOf } from "./crowding.ts";
import type { Billboards } from "./billboards.ts";
import { slotHeight, towerHeight } from "./land/height.ts";
import { SIM_SCALE, FLIGHT_HEIGHT, SCALE } from "./scale.ts";

interface Muzzle {
  /** From the tower's middle. */
  readonly reach: number;
  readonly height: number;
  readonly colour: Rgb;
  /** Of its shot, in map units. */
  readonly across: number;
  /** How high its shot rises. */
  readonly arc: number;
}

export const MUZZLES: Record<TowerKind | SpecialistName, Muzzle> = {
  legend: { reach: 1.15, height: 0.85, colour: rgb("#ffc83d"), across: 8, arc: 0 },
  spotter: { reach: 1.25, height: 0.85, colour: rgb("#ffc83d"), across: 8, arc: 0 },
  hunter: { reach: 2.25, height: 0.85, colour: rgb("#ffd84a"), across: 7, arc: 0 },
  rattler: { reach: 1.1, height: 0.8, colour: rgb("#e6ff7a"), across: 5, arc: 0 },
  shredder: { reach: 1.4, height: 0.8, colour: rgb("#e6ff7a"), across: 22, arc: 0 },
  torch: { reach: 1.7, height: 0.85, colour: rgb("#ff9a2e"), across: 20, arc: 0 },
  mortar: { reach: 0.2, height: 1.5, colour: rgb("#ff7a2e"), across: 17, arc: 3.5 },
  miner: { reach: 1, height: 1.8, colour: rgb("#ff7a2e"), across: 17, arc: 2.6 },
  hammer: { reach: 0.6, height: 1.9, colour: rgb("#ff7a2e"), across: 26, arc: 4.2 },
  frost: { reach: 0.7, height: 1.2, colour: rgb("#7fdcff"), across: 13, arc: 0.5 },
  glacier: { reach: 1.3, height: 1.1, colour: rgb("#7fdcff"), across: 16, arc: 0.4 },
  cooler: { reach: 1.2, height: 1, colour: rgb("#7fdcff"), across: 8, arc: 0.5 },
  rail: { reach: 1.5, height: 0.9, colour: rgb("#a574ff"), across: 10, arc: 0 },
  lance: { reach: 2.6, height: 0.95, colour: rgb("#a574ff"), across: 10, arc: 0 },
  breaker: { reach: 1.6, height: 1.05, colour: rgb("#d05cff"), across: 10, arc: 0 },
  flak: { reach: 0.8, height: 1.2, colour: rgb("#5a9bff"), across: 9, arc: 0.4 },
  arc: { reach: 0, height: 1.9, colour: rgb("#5ac8ff"), across: 9, arc: 0 },
  harpoon: { reach: 1.4, height: 1.25, colour: rgb("#5a9bff"), across: 9, arc: 0.3 },
};

export const CORE = rgb("#ffffff");
/** It keeps a shot in sight over a pale road, or snow. */
export const OUTLINE = rgb("#2a2233");
const TRAIL_DOTS = 7;
const TRAIL_GAP = 0.13;

type Gunned = Pick<Armed, "kind" | "specialist">;

export function muzzleOf({ kind, specialist }: Gunned): Muzzle {
  return MUZZLES[specialist ?? kind];
}

export function hitHeight(atFlier: boolean): number {
  return atFlier ? FLIGHT_HEIGHT + 0.4 : 0.4;
}

/** Where the muzzle is of a tower that stands at `from`, in map units, and aims at `end`. */
export function muzzleToward(map: DefenceMap, gun: Gunned, from: Spot, end: Vector3): Vector3 {
  const { reach, height } = muzzleOf(gun);
  const start = new Vector3(from.x / SCALE, height + slotHeight(map, [from.x, from.y]), from.y / SCALE);
  return start.lerp(end, Math.min(0.9, reach / start.distanceTo(end)));
}

/** The path of one shot. All shots of a frame use the same one in turn. */
export class Flight {
  muzzle = MUZZLES.legend;
  /** Where the shot is, and how far it has come from the muzzle, in world units. */
  readonly at = new Vector3();
  flown = 0;
  private readonly from = new Vector3();
  private readonly to = new Vector3();
  private length = 1;
  private share = 0;

  follow({ setup }: DefenceState, shot: Shot, blend: number): void {
    const { flightTicks } = weaponOf(setup.rules, shot);
    const { from, to } = this;
    this.muzzle = muzzleOf(shot);
    const height = this.muzzle.height + towerHeight(setup.map, shot.fromX, shot.fromY);
    from.set(shot.fromX / SIM_SCALE, height, shot.fromY / SIM_SCALE);
    to.set(shot.x / SIM_SCALE, shot.target === 0 ? 0 : hitHeight(shot.atFlier), shot.y / SIM_SCALE);
    this.length = Math.max(0.1, Math.hypot(to.x - from.x, to.z - from.z));
    const start = Math.min(0.9, this.muzzle.reach / this.length);
    this.share = MathUtils.lerp(start, 1, (flightTicks - shot.ticksLeft + blend) / flightTicks);
    this.flown = (this.share - start) * this.length;
    this.behind(0, this.at);
  }

  /** Puts in `point` where the shot was so many world units ago, but no further back than the muzzle. */
  behind(distance: number, point: Vector3): Vector3 {
    const share = this.share - Math.min(distance, this.flown) / this.length;
    point.lerpVectors(this.from, this.to, share);
    point.y += 4 * this.muzzle.arc * share * (1 - share);
    return point;
  }
}

const flight = new Flight();
const dotAt = new Vector3();

export function drawShots(
  effects: Effects,
  billboards: Billboards,
  state: DefenceState,
  blend: number,
  drawOwn: (name: SpecialistName, flight: Flight) => void,
): void {
  if (state.outcome !== "playing") return;
  const glows = thinningOf(state) === 1;
  for (const shot of state.shots) {
    flight.follow(state, shot, blend);
    if (shot.specialist) drawOwn(shot.specialist, flight);
    else drawPellet(billboards, flight);
    const { at, muzzle } = flight;
    if (glows)
      effects.glow(at.x, at.y, at.z, Math.min(0.85, (3 * muzzle.across) / SCALE), muzzle.colour, 0.5);
  }
}

export function drawPellet(billboards: Billboards, path: Flight): void {
  const half = path.muzzle.across / SCALE / 2;
  drawTrail(billboards, path, half);
  billboards.paint(OUTLINE, 0.7).square(path.at, half + 0.04);
  billboards.paint(CORE).square(path.at, half);
}

export function drawTrail(billboards: Billboards, path: Flight, half: number): void {
  for (let dot = TRAIL_DOTS; dot > 0; dot--) {
    const fade = 1 - dot / (TRAIL_DOTS + 1);
    if (dot * TRAIL_GAP < path.flown)
      billboards
        .paint(path.muzzle.colour, fade)
        .square(path.behind(dot * TRAIL_GAP, dotAt), half * (0.5 + 0.5 * fade));
  }
}
