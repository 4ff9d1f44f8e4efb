import { Vector3 } from "three";
import { rgb, shade } from "../../../../engine/render/colour.ts";
import type { Burst, Effects } from "../../../../engine/render/effects.ts";
import { QuadStream } from "../../../../engine/render/mesh/quad-stream.ts";
import type { MapLayout } from "./map-layout.ts";
import type { Night } from "./night.ts";
import type { Prop } from "./woods.ts";

/** From the middle of a mill's base and a house's, in world units. */
const HUB = { y: 1.25, z: 0.66 };
const CHIMNEY = { x: 0.5, y: 1.3, z: -0.25 };
const SAIL = { length: 1.15, width: 0.3, turnsASecond: 0.12 };
const CLOTH = rgb("#e6dfcc");
const SAIL_COLOURS = [CLOTH, shade(CLOTH, 0.88)];
const PUFF_TICKS = 45;
const PUFF: Burst = {
  kind: "smoke",
  count: 1,
  colours: [rgb("#d5d2cc")],
  size: 0.24,
  life: 2,
  spread: 0.03,
  outward: 0.6,
  up: 0.7,
};

const hub = new Vector3();
const along = new Vector3();
const across = new Vector3();

/** What moves in the scenery: the sails of mills, and smoke from chimneys. */
export class LandmarkLife {
  private readonly sails = new QuadStream(false);
  readonly mesh = this.sails.mesh;
  private mills: readonly Prop[] = [];
  private houses: readonly Prop[] = [];

  build({ props }: MapLayout): void {
    this.mills = props.filter(({ name }) => name === "mill");
    this.houses = props.filter(({ name }) => name === "house");
  }

  observe(effects: Effects, tick: number): void {
    let turn = tick;
    for (const { x, y = 0, z } of this.houses)
      if ((turn += 17) % PUFF_TICKS === 0) effects.burst(PUFF, x + CHIMNEY.x, y + CHIMNEY.y, z + CHIMNEY.z);
  }

  draw(time: number, night: Night): void {
    for (const { x, y = 0, z } of this.mills) {
      hub.set(x, y + HUB.y, z + HUB.z);
      for (let sail = 0; sail < 4; sail++) {
        const angle = x - 2 * Math.PI * (SAIL.turnsASecond * time + sail / 4);
        along.set(Math.cos(angle), Math.sin(angle), 0).multiplyScalar(SAIL.length);
        // Each is set at a slant, so that it shows from above and from the side too.
        across.set(-Math.sin(angle), Math.cos(angle), 0.6).multiplyScalar(SAIL.width);
        this.sails.paint(night.colourAt(x, z, SAIL_COLOURS[sail % 2] ?? CLOTH)).add(hub, along, across);
        this.sails.add(hub, across, along);
      }
    }
    this.sails.flush();
  }
}
