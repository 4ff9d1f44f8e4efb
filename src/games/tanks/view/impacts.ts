import { POP, SPARKS } from "../../../engine/render/effects/bursts.ts";
import { rgb } from "../../../engine/render/colour.ts";
import { type Burst, type Effects, FLAME, WHITE_HOT } from "../../../engine/render/effects.ts";
import { showWreck, type Wreckage, wreckageOf } from "../../../engine/render/effects/wreck.ts";
import type { Voxel } from "../../../engine/render/voxels.ts";
import { stepX, stepY } from "../sim/direction.ts";
import type { AboutTank, TankEvent } from "../sim/events.ts";
import type { TankState } from "../sim/state.ts";
import { BULLET_HEIGHT, tracerOf } from "./bullets.ts";
import { grassCover } from "./terrain/grass.ts";
import { seatOf } from "./seats.ts";
import { GOLD, SHIELD_BLUE } from "./marks.ts";
import { headingOf } from "./tank-animation.ts";
import { showLoan, showReward } from "./rewards.ts";
import { levelOf, type TankModels } from "./tank-models.ts";
import { ICE_DUST } from "./tank-meshes.ts";

const CLAY = ["#c2501f", "#a8401a", "#d9692e", "#8b8480"].map(rgb);
export const RUBBLE: Burst = {
  kind: "debris",
  count: 6,
  colours: CLAY,
  size: 0.34,
  life: 1.1,
  spread: 0.4,
  outward: 3.2,
  up: 7,
};
export const SCRAP: Burst = {
  ...RUBBLE,
  count: 8,
  colours: ["#eef2f8", "#b4bcc9", "#7d8594"].map(rgb),
  up: 9,
};
const DUST: Burst = {
  kind: "smoke",
  count: 1,
  colours: [rgb("#9a7561")],
  size: 0.5,
  life: 0.4,
  spread: 0.3,
  outward: 2,
  up: 1.5,
};

const MUZZLE_SMOKE: Burst = { ...DUST, colours: [rgb("#c9c5c0")], size: 0.36, life: 0.5, spread: 0.1, up: 1 };
const MUZZLE_FIRE: Burst = { ...POP, count: 2, size: 0.4, life: 0.16, spread: 0, outward: 1, up: 0 };
/** The lowest voxels of a turret. */
const TURRET = 5;
const wrecks = new Map<string, Wreckage>();

/** Starts the one-off effects of an event. */
export function showImpact(effects: Effects, models: TankModels, state: TankState, event: TankEvent): void {
  switch (event.type) {
    case "fired": {
      if (event.side === "enemy" && grassCover(state.cells, event.x, event.y, 0.95) === 1) break;
      const [x, z] = [event.x + stepX(event.dir) * 1.2, event.y + stepY(event.dir) * 1.2];
      const [east, south] = [stepX(event.dir), stepY(event.dir)];
      effects.burst(MUZZLE_SMOKE, x, BULLET_HEIGHT, z, 6 * east, 6 * south);
      effects.burst(MUZZLE_FIRE, x, BULLET_HEIGHT, z, 12 * east, 12 * south);
      effects.flash(x, BULLET_HEIGHT, z, 1.5, tracerOf(event.side, event.team), 0.12);
      effects.twinkle(x, BULLET_HEIGHT, z, 0.9, 0.09);
      break;
    }
    case "bulletEnded": {
      const { x, y: z, dir, on } = event;
      effects.burst(POP, x, BULLET_HEIGHT, z);
      effects.flash(x, BULLET_HEIGHT, z, 1.3, on === "shield" ? SHIELD_BLUE : FLAME, 0.16);
      if (on === "brick" || on === "edge") break;
      effects.burst(SPARKS, x, BULLET_HEIGHT, z, -stepX(dir) * 5, -stepY(dir) * 5);
      effects.twinkle(x, BULLET_HEIGHT, z, 1, 0.14);
      break;
    }
    case "brickBroken":
      effects.burst(RUBBLE, event.x, 0.5, event.y, -stepX(event.dir) * 2, -stepY(event.dir) * 2);
      effects.burst(DUST, event.x, 0.6, event.y);
      break;
    case "steelBroken":
      effects.burst(SCRAP, event.x, 0.5, event.y, -stepX(event.dir) * 2, -stepY(event.dir) * 2);
      effects.burst(SPARKS, event.x, BULLET_HEIGHT, event.y);
      effects.shake(0.06);
      break;
    case "skidded":
      effects.burst({ ...ICE_DUST, count: 10, size: 0.26, spread: 1.3, outward: 5 }, event.x, 0.15, event.y);
      break;
    case "stunned":
      effects.ripple(event.x, event.y, 2.2, GOLD, 0.35);
      break;
    case "powerUpAppeared":
    case "powerUpTaken":
    case "extraLife":
      showReward(effects, state, event);
      break;
    case "lifeBorrowed":
      showLoan(effects, state, event);
      break;
    case "tankDamaged":
      effects.shatter(
        voxelsOf(models, state, event, event.hp + 1),
        10,
        event.x,
        event.y,
        headingOf(event.dir),
      );
      effects.shake(0.04);
      break;
    case "tankDestroyed":
      effects.owner = event.tank;
      showWreckOf(effects, models, state, event);
      effects.shatter(voxelsOf(models, state, event, 1), 18, event.x, event.y, headingOf(event.dir));
      effects.explode(event.x, event.y, event.side === "player" ? 1.25 : 1);
      effects.shake(event.side === "player" ? 0.3 : 0.12);
      if (event.points > 0 && !state.versus) effects.float(String(event.points), event.x, event.y, WHITE_HOT);
      effects.owner = 0;
      break;
    case "tankArriving":
      // A player who takes time to appear has a star for that long.
      if (event.side === "player" && state.rules.playerArrivalTicks === 0)
        effects.twinkle(event.x, BULLET_HEIGHT, event.y, 2.2, 0.3);
      break;
    default:
      break;
  }
}

export function showWreckOf(effects: Effects, models: TankModels, state: TankState, about: AboutTank): void {
  const name = `${about.kind} ${about.team ?? seatOf(state, about.tank)}`;
  const wreckage = wrecks.get(name) ?? wreckageOf(voxelsOf(models, state, about, 1), TURRET);
  wrecks.set(name, wreckage);
  showWreck(effects, wreckage, about.x, about.y, headingOf(about.dir));
}

/** The voxels that a tank shows with this many hits left. */
function voxelsOf(
  models: TankModels,
  state: TankState,
  { tank, kind, team }: AboutTank,
  hp: number,
): Voxel[] {
  const { voxels } = models.tank(kind, hp, team ?? seatOf(state, tank));
  return [...voxels.values()].filter(({ level }) => level <= levelOf(kind, hp));
}
