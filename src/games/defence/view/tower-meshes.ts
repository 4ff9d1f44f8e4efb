import { MathUtils } from "three";
import { rgb } from "../../../engine/render/colour.ts";
import { type Burst, type Effects, WHITE_HOT } from "../../../engine/render/effects.ts";
import { headingAlong, swing } from "../../../engine/render/heading.ts";
import { placementAt } from "../../../engine/render/models.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import type { CloseUp } from "../../../engine/render/view.ts";
import type { DefenceEvent } from "../sim/events.ts";
import type { Spot } from "../sim/spot.ts";
import { type DefenceState, enemyById, isJammed, type Tower } from "../sim/state.ts";
import { DetailBudget, thinningOf } from "./crowding.ts";
import type { DefenceModels } from "./defence-models.ts";
import { towerHeight } from "./land/height.ts";
import { SIM_SCALE, PAD } from "./scale.ts";
import { muzzleOf } from "./shots.ts";
import { FORK_TICKS, poseFork, showFork } from "./specialists/forking.ts";
import { SWEEP_SPEED } from "./specialists/helping.ts";
import { JAMMED } from "./specialists/jamming.ts";

export const DUST: Burst = {
  kind: "smoke",
  count: 10,
  colours: [rgb("#e8e2d2")],
  size: 0.4,
  life: 0.5,
  spread: 0.8,
  outward: 5,
  up: 1,
};

/** After this long an idle turret turns north. A seek replays the last 8 s, so it must have arrived by then. */
const IDLE_TICKS = 240;
/** The radians that a rotor turns for each unit of a placement's travel. */
const ROTOR_TURN = 9;

interface Turret {
  tower: Tower;
  level: number;
  fromHeading: number;
  heading: number;
  idleTicks: number;
  recoil: number;
  /** From 1 when it has just been built or upgraded, to 0. */
  fresh: number;
  /** Since it became a specialist. */
  forkTicks: number;
}

/** The towers. Building is seen in the state, not in events, since it can happen between ticks. */
export class TowerMeshes {
  private readonly models: DefenceModels;
  private readonly effects: Effects;
  private readonly detail: DetailBudget;
  private readonly turrets = new Map<number, Turret>();
  private readonly placement = { ...placementAt(), tint: JAMMED.colour };

  constructor(models: DefenceModels, effects: Effects, detail = new DetailBudget()) {
    this.detail = detail;
    this.models = models;
    this.effects = effects;
  }

  reset({ towers }: DefenceState): void {
    this.turrets.clear();
    for (const tower of towers) this.turrets.set(tower.slot, turretOf(tower, tower.level));
  }

  observe(state: DefenceState, events: readonly DefenceEvent[]): void {
    for (const { tower } of this.turrets.values()) {
      if (state.towers.includes(tower)) continue;
      this.effects.burst(DUST, tower.x / SIM_SCALE, 0.2, tower.y / SIM_SCALE);
      this.turrets.delete(tower.slot);
    }
    for (const tower of state.towers) {
      const turret = this.turrets.get(tower.slot) ?? turretOf(tower, 0);
      this.turrets.set(tower.slot, turret);
      turret.fromHeading = turret.heading;
      turret.recoil *= 0.8;
      turret.fresh *= 0.86;
      turret.forkTicks++;
      if (turret.level !== tower.level) this.showUpgrade(state, turret);
      const target = targetOf(state, tower);
      turret.idleTicks = target ? 0 : turret.idleTicks + 1;
      if (target)
        turret.heading = swing(turret.heading, headingAlong(target.x - tower.x, target.y - tower.y), 0.4);
      else if (turret.idleTicks > IDLE_TICKS) turret.heading = swing(turret.heading, 0, 0.04);
    }
    for (const event of events) {
      const turret = event.type === "fired" ? this.turrets.get(event.slot) : undefined;
      if (turret) this.fire(state, turret);
    }
  }

  /** The same towers are other objects after a rollback. Those that it has added or undone are seen at the next tick. */
  correct({ towers }: DefenceState): void {
    for (const tower of towers) {
      const turret = this.turrets.get(tower.slot);
      if (turret?.tower.kind !== tower.kind) continue;
      turret.tower = tower;
      turret.level = Math.min(turret.level, tower.level);
    }
  }

  draw(state: DefenceState, blend: number, time: number, closeUp?: CloseUp): void {
    const { towers, setup } = state;
    const { placement } = this;
    this.detail.beginFrame(towers.length, closeUp);
    for (const tower of towers) {
      const turret = this.turrets.get(tower.slot);
      placement.x = tower.x / SIM_SCALE;
      placement.y = PAD.height + towerHeight(setup.map, tower.x, tower.y);
      placement.z = tower.y / SIM_SCALE;
      placement.level = tower.level;
      placement.heading = turret ? MathUtils.lerp(turret.fromHeading, turret.heading, blend) : 0;
      placement.recoil = turret?.recoil ?? 0;
      placement.flash = 0.7 * (turret?.fresh ?? 0);
      placement.scale = 1 + 0.25 * (turret?.fresh ?? 0);
      const jammed = isJammed(state, tower);
      placement.tintAmount = jammed ? JAMMED.amount : 0;
      // A specialist's rotor keeps its pace however the turret turns.
      placement.travel = tower.specialist
        ? (SWEEP_SPEED * time - placement.heading) / ROTOR_TURN
        : time * 0.3;
      if (jammed && tower.specialist !== "spotter") placement.travel = 0;
      if (turret && turret.forkTicks < FORK_TICKS)
        poseFork(placement, (turret.forkTicks + blend) / FORK_TICKS);
      const model = this.models[tower.specialist ?? tower.kind];
      if (!this.detail.spendOn(placement)) {
        model.drawPlain(placement);
        continue;
      }
      model.draw(placement);
      this.effects.ground
        .at(Shape.shadow, placement.x + 0.3, 0.02, placement.z + 0.35)
        .size(1.15)
        .darken(0.3);
    }
  }

  private showUpgrade({ setup }: DefenceState, turret: Turret): void {
    const { tower } = turret;
    const [x, y, z] = [tower.x / SIM_SCALE, towerHeight(setup.map, tower.x, tower.y), tower.y / SIM_SCALE];
    turret.level = tower.level;
    this.effects.burst(DUST, x, y + 0.2, z);
    if (tower.specialist) {
      turret.forkTicks = 0;
      showFork(this.effects, x, y, z, muzzleOf(tower).colour);
    } else {
      turret.fresh = 1;
      this.effects.ripple(x, z, 2.2, WHITE_HOT, 0.4);
    }
  }

  private fire(state: DefenceState, turret: Turret): void {
    const { tower } = turret;
    const { reach, height, colour } = muzzleOf(tower);
    const target = targetOf(state, tower);
    // The last of the swing is made at once, so that no shot leaves sideways.
    if (target)
      turret.heading = swing(turret.heading, headingAlong(target.x - tower.x, target.y - tower.y), 0.8);
    turret.recoil = tower.kind === "rattler" ? 0.4 : 1;
    if ((state.tick + tower.slot) % thinningOf(state) !== 0) return;
    const x = tower.x / SIM_SCALE + reach * Math.sin(turret.heading);
    const z = tower.y / SIM_SCALE - reach * Math.cos(turret.heading);
    const y = height + towerHeight(state.setup.map, tower.x, tower.y);
    this.effects.flash(x, y, z, 0.9, colour, 0.1);
    this.effects.twinkle(x, y, z, tower.kind === "rattler" ? 0.35 : 0.6, 0.08);
  }
}

/** An enemy, or the place to which a Miner is throwing a mine. */
function targetOf(state: DefenceState, tower: Tower): Spot | undefined {
  if (tower.target !== 0) return enemyById(state, tower.target);
  if (tower.specialist !== "miner") return undefined;
  return state.shots.find(
    ({ target, fromX, fromY }) => target === 0 && fromX === tower.x && fromY === tower.y,
  );
}

function turretOf(tower: Tower, level: number): Turret {
  return { tower, level, fromHeading: 0, heading: 0, idleTicks: 0, recoil: 0, fresh: 0, forkTicks: Infinity };
}
