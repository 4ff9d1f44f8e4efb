import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import type { DefenceEvent } from "../../sim/events.ts";
import { UNIT } from "../../sim/map.ts";
import { isCrushed } from "../../sim/powers/crushing.ts";
import type { DefenceState } from "../../sim/state.ts";
import { DelayedEffects } from "../delayed-effects.ts";
import type { FieldParts } from "../field-parts.ts";
import { SCALE, SIM_SCALE } from "../scale.ts";
import { drawComingStrike, showStrike } from "./air-strike.ts";
import { drawBarricade, showBreak, showDust } from "./barricade.ts";
import { barricadeHeadingAt } from "./barricade-heading.ts";
import { OwnTank } from "./own-tank.ts";

/** The powers on the field. They are drawn from the state, since one can be used in a pause. */
export class PowersView {
  private readonly parts: FieldParts;
  private readonly delayed = new DelayedEffects();
  private readonly tank: OwnTank;
  /** Finding a heading goes through every road, so the last one is kept. */
  private barricade: { x: number; y: number; heading: number } | undefined;

  constructor(parts: FieldParts) {
    this.parts = parts;
    this.tank = new OwnTank(parts);
  }

  reset(): void {
    this.delayed.reset();
    this.tank.reset();
    this.barricade = undefined;
  }

  observe(state: DefenceState, events: readonly DefenceEvent[]): void {
    const tank = state.powers?.active.find(({ name }) => name === "tank");
    if (tank) this.tank.observe(state, tank);
    for (const event of events) {
      if (event.type === "tankFired") this.tank.showShot(event);
      else if (event.type === "powerArrived" || event.type === "powerEnded") this.show(state, event);
    }
    if (!tank) this.tank.reset();
    this.delayed.observe();
  }

  draw(state: DefenceState, blend: number, time: number): void {
    const now = time * TICKS_PER_SECOND;
    for (const power of state.powers?.active ?? []) {
      if (power.name === "tank") this.tank.draw(state, power, now, blend);
      else if (power.name === "barricade")
        drawBarricade(this.parts, state, power, this.headingAt(state, power.x, power.y), now);
      else if (state.outcome === "playing")
        drawComingStrike(this.parts, power.x / SIM_SCALE, power.y / SIM_SCALE, now - power.fromTick);
    }
  }

  private show(state: DefenceState, event: Extract<DefenceEvent, { power: string }>): void {
    const { parts } = this;
    const [x, z] = [event.x / SCALE, event.y / SCALE];
    const hasEnded = event.type === "powerEnded";
    if (event.power === "barricade") {
      const heading = this.headingAt(state, Math.round(event.x * UNIT), Math.round(event.y * UNIT));
      if (hasEnded) showBreak(parts, x, z, heading, isCrushed(state, event));
      else showDust(parts, x, z, heading);
    } else if (event.power === "tank") {
      if (hasEnded) this.tank.showLeaving(x, z);
    } else if (!hasEnded) showStrike(parts, this.delayed, x, z);
  }

  private headingAt(state: DefenceState, x: number, y: number): number {
    if (this.barricade?.x !== x || this.barricade.y !== y)
      this.barricade = { x, y, heading: barricadeHeadingAt(state, { x, y }) };
    return this.barricade.heading;
  }
}
