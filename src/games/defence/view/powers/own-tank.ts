import { MathUtils, Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { WHITE_HOT } from "../../../../engine/render/effects.ts";
import { drawArrival } from "../../../../engine/render/effects/arrival.ts";
import { POP } from "../../../../engine/render/effects/bursts.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { headingAlong, swing } from "../../../../engine/render/heading.ts";
import { placementAt } from "../../../../engine/render/models.ts";
import type { DefenceEvent } from "../../sim/events.ts";
import { POWERS } from "../../sim/powers/table.ts";
import { type ActivePower, type DefenceState, enemyById } from "../../sim/state.ts";
import type { FieldParts } from "../field-parts.ts";
import { PAD, SCALE, SIM_SCALE } from "../scale.ts";
import { hitHeight } from "../shots.ts";
import { drawCountdown, OWN_YELLOW } from "./countdown.ts";
import { POWER_MODELS } from "./power-models.ts";

const MUZZLE = { reach: 1.15, height: 0.9 };
const OUTLINE = rgb("#2a2233");
const SHOT_SECONDS = 0.1;
const LEAVING_SECONDS = 0.7;

/** The player's tank from the tank battle. It comes and goes with that game's star. */
export class OwnTank {
  private readonly parts: FieldParts;
  private readonly placement = placementAt();
  private fromHeading = 0;
  private heading = 0;
  /** Of the ground that it last stood on. */
  private height = 0;

  constructor(parts: FieldParts) {
    this.parts = parts;
  }

  /** It arrives facing north. */
  reset(): void {
    this.fromHeading = this.heading = 0;
  }

  observe(state: DefenceState, tank: ActivePower): void {
    this.fromHeading = this.heading;
    const target = enemyById(state, tank.target);
    if (target) this.heading = swing(this.heading, headingAlong(target.x - tank.x, target.y - tank.y), 0.3);
  }

  /** `now` is in ticks. */
  draw(state: DefenceState, tank: ActivePower, now: number, blend: number): void {
    const { effects } = this.parts;
    const { delayTicks, reloadTicks, reach } = POWERS.tank;
    const [x, z] = [tank.x / SIM_SCALE, tank.y / SIM_SCALE];
    this.height = Math.max(0, this.parts.land.heightAt(x, z));
    const arrived = MathUtils.clamp(1 + (now - tank.fromTick) / delayTicks, 0, 1);
    const recoil = 0.8 ** Math.max(0, now - (tank.nextShot - reloadTicks));
    this.drawBody(
      x,
      z,
      MathUtils.lerp(this.fromHeading, this.heading, blend),
      arrived,
      tank.nextShot && recoil,
    );
    if (state.outcome !== "playing") return;
    effects.ground
      .at(Shape.ring, x, 0.04, z)
      .size(reach / SCALE, undefined, 0.03)
      .paint(OWN_YELLOW, 0.6);
    if (state.tick >= tank.fromTick) drawCountdown(effects, x, z, 1.9, tank.until - state.tick);
  }

  /** The rules hit at once, so the shot is quick. */
  showShot({ from, x, y, atFlier }: DefenceEvent & { type: "tankFired" }): void {
    const { effects, billboards } = this.parts;
    const aim = headingAlong(x - from.x, y - from.y);
    // The last of the swing is made at once, so that no shot leaves sideways.
    this.heading = swing(this.heading, aim, 1);
    const muzzle = new Vector3(
      from.x / SCALE + MUZZLE.reach * Math.sin(aim),
      MUZZLE.height + this.height,
      from.y / SCALE - MUZZLE.reach * Math.cos(aim),
    );
    const [hit, at] = [new Vector3(x / SCALE, hitHeight(atFlier), y / SCALE), new Vector3()];
    effects.flash(muzzle.x, muzzle.y, muzzle.z, 1.1, OWN_YELLOW, 0.1);
    effects.twinkle(muzzle.x, muzzle.y, muzzle.z, 0.8, 0.1);
    effects.burst({ ...POP, delay: SHOT_SECONDS }, hit.x, hit.y, hit.z);
    effects.during(SHOT_SECONDS, (share) => {
      at.lerpVectors(muzzle, hit, 0.15 + 0.85 * share);
      billboards.paint(OWN_YELLOW, 0.6).line(muzzle, at, 0.08);
      billboards.paint(OUTLINE, 0.7).square(at, 0.16);
      billboards.paint(WHITE_HOT).square(at, 0.12);
    });
  }

  showLeaving(x: number, z: number): void {
    const { heading } = this;
    this.parts.effects.during(LEAVING_SECONDS, (share) => this.drawBody(x, z, heading, 1 - share, 0));
  }

  /** Below an `arrived` of 1 it is partly a star. */
  private drawBody(x: number, z: number, heading: number, arrived: number, recoil: number): void {
    const { effects, models } = this.parts;
    // High enough to stand on an empty slot.
    const y = this.height + PAD.height;
    const placement = Object.assign(this.placement, { x, y, z, heading, recoil, scale: 1, flash: 0 });
    // Its tracks run as it turns.
    placement.travel = heading;
    if (arrived < 1) drawArrival(effects, placement, arrived);
    if (placement.scale === 0) return;
    models[POWER_MODELS.tank].draw(placement);
    effects.ground
      .at(Shape.disc, x + 0.12, this.height + 0.025, z + 0.15)
      .size(1.4 * placement.scale, undefined, 0.4)
      .darken(0.4);
  }
}
