import { MathUtils, Vector3 } from "three";
import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import { type Rgb, rgb, shade } from "../../../../engine/render/colour.ts";
import type { Effects } from "../../../../engine/render/effects.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import type { DefenceState } from "../../sim/state.ts";
import type { Billboards } from "../billboards.ts";
import { DEPTH, WIDTH } from "../scale.ts";
import { type Spot, squareGapTo } from "./beside.ts";
import { bridgeClockAt, bridgePhaseAt, nextLift } from "./bridge-timing.ts";
import type { MapLayout } from "./map-layout.ts";
import type { Night } from "./night.ts";
import { writeNumber } from "./numbers.ts";
import { type Deck, LEAF, spotFrom } from "./road-works.ts";
import type { SolidBoxes } from "./solid-boxes.ts";

const PLANK = rgb("#d9b27c");
const IRON = rgb("#3b3040");
const WHITE = rgb("#f4f1ea");
const RED = rgb("#d8261c");
const INK = rgb("#141926");
const GO = rgb("#8dff7a");
const AMBER = rgb("#ffc733");
const STEEPEST = 1.3;
const [PLANKS, STRIPES, PIPS] = [3, 7, 12];
const [TIP, PIP] = [0.28, 0.13];
/** The signal's distance from the middle of the road, its height and its radius. */
const SIGNAL = { aside: 2.1, height: 0.9, radius: 0.74 };

const at = new Vector3();

interface Bridge {
  readonly decks: readonly Deck[];
  readonly signal: Spot;
  /** A tick ago, and now. */
  fromLift: number;
  lift: number;
}

/** The leaves of each drawbridge, and its signal: a clock that counts the seconds until it changes. */
export class Drawbridges {
  private readonly effects: Effects;
  private readonly boxes: SolidBoxes;
  private readonly billboards: Billboards;
  private readonly night: Night;
  private bridges: Bridge[] = [];

  constructor(effects: Effects, billboards: Billboards, boxes: SolidBoxes, night: Night) {
    this.effects = effects;
    this.boxes = boxes;
    this.billboards = billboards;
    this.night = night;
  }

  build(layout: MapLayout): void {
    this.bridges = [];
    for (const deck of layout.decks) {
      const decks = layout.decks.filter(({ bridge }) => bridge === deck.bridge);
      this.bridges[deck.bridge] ??= { decks, signal: signalSpot(layout, deck), fromLift: 0, lift: 0 };
    }
  }

  reset(state: DefenceState): void {
    this.bridges.forEach((bridge, index) => {
      const isUp = bridgePhaseAt(state.tick, index) === "up" && nextLift(state, index, 1) === 1;
      bridge.fromLift = bridge.lift = Number(isUp);
    });
  }

  observe(state: DefenceState): void {
    this.bridges.forEach((bridge, index) => {
      bridge.fromLift = bridge.lift;
      bridge.lift = nextLift(state, index, bridge.lift);
    });
  }

  draw({ tick }: DefenceState, blend: number): void {
    this.bridges.forEach(({ decks, signal, fromLift, lift }, index) => {
      const pitch = STEEPEST * MathUtils.smoothstep(MathUtils.lerp(fromLift, lift, blend), 0, 1);
      decks.forEach((deck, layer) => {
        // Where roads cross on a bridge, one deck lies a hair above the other.
        this.drawLeaf(deck, 0.012 - 0.005 * layer, pitch);
        this.drawLeaf({ ...deck, heading: deck.heading + Math.PI }, 0.012 - 0.005 * layer, pitch);
      });
      this.drawSignal(signal, tick, index);
    });
  }

  private drawLeaf(deck: Deck, y: number, pitch: number): void {
    const { length, halfWidth } = LEAF;
    const boxes = this.boxes.at({ ...spotFrom(deck, -length), heading: deck.heading }, y, pitch);
    const lit = (colour: Rgb): Rgb => this.night.colourAt(deck.x, deck.z, colour);
    const [plank, stripe] = [(length - TIP) / PLANKS, (2 * halfWidth) / STRIPES];
    for (let index = 0; index < PLANKS; index++) {
      const colour = lit(shade(PLANK, index % 2 ? 0.88 : 1));
      boxes.add([-halfWidth, -0.16, -(index + 1) * plank], [2 * halfWidth, 0.16, plank], colour);
    }
    for (let index = 0; index < STRIPES; index++)
      boxes.add(
        [index * stripe - halfWidth, -0.16, 0.02 - length],
        [stripe, 0.16, TIP - 0.02],
        index % 2 ? WHITE : RED,
      );
    for (const side of [-halfWidth - 0.08, halfWidth - 0.04])
      boxes.add([side, -0.18, 0.03 - length], [0.12, 0.36, length], lit(IRON));
  }

  /** Pale while enemies may cross, and dark while they must wait. */
  private drawSignal({ x, z }: Spot, tick: number, index: number): void {
    const { billboards } = this;
    const { air, calm } = this.effects;
    const { height, radius } = SIGNAL;
    const { isUp, ticks, share } = bridgeClockAt(tick, index);
    const warns = bridgePhaseAt(tick, index) === "warning" && (calm || ticks % 30 < 20);
    this.boxes.at({ x, z, heading: 0 }).add([-0.07, -0.25, -0.07], [0.14, height + 0.25, 0.14], IRON);
    air.at(Shape.disc, x, height, z).size(radius, undefined, 0.06).paint(INK);
    air
      .at(Shape.disc, x, height, z)
      .size(0.68 * radius, undefined, 0.08)
      .paint(isUp ? RED : warns ? AMBER : GO);
    at.set(x, height, z);
    billboards.paint(WHITE);
    for (let pip = 0; pip < PIPS * share; pip++) {
      const angle = (2 * Math.PI * pip) / PIPS;
      const [right, up] = [0.82 * radius * Math.sin(angle), 0.82 * radius * Math.cos(angle)];
      billboards.rectangle(at, right - PIP / 2, up - PIP / 2, PIP, PIP);
    }
    writeNumber(billboards.paint(isUp ? WHITE : INK), at, Math.ceil(ticks / TICKS_PER_SECOND), 0.11);
  }
}

/** On the side of the road that has more room. */
function signalSpot({ slots, bases, besideRoad }: MapLayout, deck: Deck): Spot {
  const roomAt = ({ x, z }: Spot): number =>
    Math.min(
      squareGapTo([...slots, ...bases], x, z),
      besideRoad(x, z).off,
      x + 1,
      z + 1,
      WIDTH + 1 - x,
      DEPTH + 1 - z,
    );
  const [left, right] = [spotFrom(deck, 0, -SIGNAL.aside), spotFrom(deck, 0, SIGNAL.aside)];
  return roomAt(right) > roomAt(left) ? right : left;
}
