import { rgb } from "../../../engine/render/colour.ts";
import { type Burst, type Effects, WHITE_HOT } from "../../../engine/render/effects.ts";
import { placementAt, type Placement } from "../../../engine/render/models.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import type { DefenceEvent } from "../sim/events.ts";
import type { DefenceState } from "../sim/state.ts";
import { waveOf } from "../sim/waves.ts";
import type { DefenceModels } from "./defence-models.ts";
import { distanceToAny } from "./land/beside.ts";
import type { Entrance } from "./land/entrances.ts";
import { spotOf, type MapLayout } from "./land/map-layout.ts";
import { TUNNEL_REACH } from "./land/road-works.ts";

const ALARM = rgb("#e0261c");
const DUSK = rgb("#10142c");
const SMOKE: Burst = {
  kind: "smoke",
  count: 1,
  colours: [rgb("#55555c")],
  size: 0.5,
  life: 1.8,
  spread: 0.6,
  outward: 1,
  up: 2,
};

/** The gates that enemies come from, and the base that they make for. */
export class GatesAndBases {
  private readonly models: DefenceModels;
  private readonly effects: Effects;
  private gates: Placement[] = [];
  private bases: Placement[] = [];
  private entrances: readonly Entrance[] = [];

  constructor(models: DefenceModels, effects: Effects) {
    this.models = models;
    this.effects = effects;
  }

  build({ entrances, bases, tunnels, night }: MapLayout): void {
    const tint = night ? { tint: DUSK, tintAmount: 0.35 } : {};
    this.gates = entrances
      .filter(({ x, z, isMouth }) => !isMouth && distanceToAny(tunnels, x, z) > TUNNEL_REACH)
      .map(({ x, z, heading }) => ({ ...placementAt(x, z), heading, ...tint }));
    this.bases = bases.map(({ x, z }) => placementAt(x, z));
    this.entrances = entrances;
  }

  observe({ lives, setup }: DefenceState, events: readonly DefenceEvent[], tick: number): void {
    const fell = events.some((event) => event.type === "ended" && event.outcome === "lost");
    for (const { x, z } of this.bases) {
      if (fell) this.effects.explode(x, z, 1.6);
      // The fewer lives, the thicker the smoke.
      if (2 * lives < setup.map.lives && tick % (6 + 6 * lives) === 0) this.effects.burst(SMOKE, x, 1.2, z);
    }
  }

  draw(state: DefenceState, time: number): void {
    const { lives } = state;
    if (state.outcome === "playing" && state.enemies.length + state.waiting.length === 0)
      this.drawWarnings(state, time);
    for (const gate of this.gates) this.models.gate.draw(gate);
    for (const base of this.bases) {
      (lives > 0 ? this.models.keep : this.models.ruin).draw(base);
      this.effects.ground
        .at(Shape.shadow, base.x + 0.3, 0.02, base.z + 0.35)
        .size(1.5)
        .darken(0.35);
    }
  }

  /** While the field is empty, a beacon shows where the next wave will come in. */
  private drawWarnings({ setup, wave }: DefenceState, time: number): void {
    const { air } = this.effects;
    const groups = waveOf(setup, wave + 1) ?? [];
    const pulse = this.effects.calm ? 0.3 : (time + 1) % 1;
    setup.map.routes.forEach(([start], index) => {
      if (!start || !groups.some(({ route }) => route === index + 1)) return;
      const { x, z } = spotOf(start);
      // A road that is still shut has a warning of its own.
      if (this.entrances.some((each) => each.x === x && each.z === z && each.opensAt > Math.max(1, wave)))
        return;
      air
        .at(Shape.ring, x, 1.6, z)
        .size(0.6 + pulse, undefined, 0.3)
        .paint(ALARM, 1 - pulse);
      air.at(Shape.disc, x, 1.6, z).size(0.58, undefined, 0.1).paint(ALARM);
      air.write("!", x, 1.6, z, 0.14, WHITE_HOT, 1);
    });
  }
}
