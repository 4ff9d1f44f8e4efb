import { Vector3 } from "three";
import { rgb, shade } from "../../../../engine/render/colour.ts";
import { type Burst, type Effects, FLAME } from "../../../../engine/render/effects.ts";
import type { DefenceEvent } from "../../sim/events.ts";
import type { DefenceState } from "../../sim/state.ts";
import type { Billboards } from "../billboards.ts";
import { type Entrance, MOUTH_RADIUS } from "./entrances.ts";
import type { MapLayout } from "./map-layout.ts";
import type { Night } from "./night.ts";
import { writeNumber } from "./numbers.ts";
import { spotFrom } from "./road-works.ts";
import type { SolidBoxes } from "./solid-boxes.ts";

const WOOD = rgb("#b98a52");
const INK = rgb("#141926");
const GOLD = rgb("#ffd84a");
const WHITE = rgb("#ffffff");
const ALARM = rgb("#e0261c");
const BOARDS = 5;
const DUST: Burst = {
  kind: "smoke",
  count: 2,
  colours: [rgb("#cbbba0")],
  size: 0.4,
  life: 0.9,
  spread: 1,
  outward: 2,
  up: 1.5,
};
const SPLINTERS: Burst = {
  kind: "debris",
  count: 36,
  colours: [WOOD, shade(WOOD, 0.7)],
  size: 0.32,
  life: 1.5,
  spread: 0.8,
  outward: 7,
  up: 13,
};
/** In the wave before it opens, something knocks on the boards this often. */
const KNOCK_TICKS = 70;

const at = new Vector3();

/** Where no wave has come in yet, boards bar the way and a padlock has the number of the wave that will. */
export class ShutRoads {
  private readonly effects: Effects;
  private readonly billboards: Billboards;
  private readonly boxes: SolidBoxes;
  private readonly night: Night;
  private entrances: readonly Entrance[] = [];

  constructor(effects: Effects, billboards: Billboards, boxes: SolidBoxes, night: Night) {
    this.effects = effects;
    this.billboards = billboards;
    this.boxes = boxes;
    this.night = night;
  }

  build({ entrances }: MapLayout): void {
    this.entrances = entrances.filter(({ opensAt }) => opensAt > 1);
  }

  observe(state: DefenceState, events: readonly DefenceEvent[]): void {
    const { effects } = this;
    for (const { x, z, opensAt } of this.entrances) {
      if (isDue(state, opensAt) && state.tick % KNOCK_TICKS === 0) effects.burst(DUST, x, 0.3, z);
      if (!events.some((event) => event.type === "waveBegan" && event.wave === opensAt)) continue;
      effects.burst(SPLINTERS, x, 0.4, z);
      effects.burst({ ...DUST, count: 14, size: 0.7, outward: 6 }, x, 0.3, z);
      effects.pop(x, z, 1.2);
      effects.flash(x, 1, z, 3, FLAME, 0.4);
      effects.ripple(x, z, 4, ALARM, 0.6);
      effects.shake(0.2);
    }
  }

  draw(state: DefenceState): void {
    for (const entrance of this.entrances) {
      if (state.wave >= entrance.opensAt) continue;
      const warns = isDue(state, entrance.opensAt);
      const knock = warns && !this.effects.calm ? Math.max(0, 1 - (state.tick % KNOCK_TICKS) / 18) : 0;
      this.drawBoards(entrance, knock * Math.sin(state.tick * 1.3));
      if (entrance.opensAt < Infinity) this.drawPadlock(entrance, warns, 1 + 0.2 * knock);
    }
  }

  /** They lie across a mouth, and lean on a gate. */
  private drawBoards(entrance: Entrance, jolt: number): void {
    const { x, z, isMouth } = entrance;
    const [width, length] = isMouth ? [2 * MOUTH_RADIUS, 2 * MOUTH_RADIUS] : [1.9, 1.35];
    const foot = spotFrom(entrance, isMouth ? MOUTH_RADIUS : 1.1);
    const pose = { ...foot, heading: entrance.heading + Math.PI + 0.04 * jolt };
    const boxes = this.boxes.at(pose, 0.05, (isMouth ? 0 : 0.8) + 0.08 * Math.abs(jolt));
    const step = width / BOARDS;
    for (let board = 0; board < BOARDS; board++) {
      const short = isMouth ? 0.08 * (board - 2) ** 2 : 0.07 * (board % 2);
      const colour = this.night.colourAt(x, z, shade(WOOD, board % 2 ? 0.9 : 1.05));
      boxes.add(
        [board * step - width / 2 + 0.04, 0, short - length],
        [step - 0.08, 0.1, length - 2 * short],
        colour,
      );
    }
    for (const share of [0.3, 0.78])
      boxes.add(
        [-width / 2 - 0.08, 0.1, -share * length],
        [width + 0.16, 0.08, 0.2],
        this.night.colourAt(x, z, shade(WOOD, 0.6)),
      );
  }

  private drawPadlock(entrance: Entrance, warns: boolean, size: number): void {
    const { billboards } = this;
    const { x, z } = spotFrom(entrance, entrance.isMouth ? 0 : 0.5);
    const halfWidth = 0.22 * Math.max(2, String(entrance.opensAt).length) + 0.12;
    const bar = (left: number, bottom: number, width: number, height: number, border: number): void =>
      billboards.rectangle(
        at,
        (left - border) * size,
        (bottom - border) * size,
        (width + 2 * border) * size,
        (height + 2 * border) * size,
      );
    at.set(x, entrance.isMouth ? 0.4 : 0.7, z);
    for (const border of [0.07, 0]) {
      billboards.paint(border ? INK : WHITE);
      bar(-0.36, 0.4, 0.14, 0.34, border);
      bar(0.22, 0.4, 0.14, 0.34, border);
      bar(-0.28, 0.68, 0.56, 0.14, border);
      billboards.paint(border ? INK : warns ? ALARM : GOLD);
      bar(-halfWidth, -0.42, 2 * halfWidth, 0.84, border);
    }
    writeNumber(billboards.paint(warns ? WHITE : INK), at, entrance.opensAt, 0.12 * size);
    if (warns) this.effects.glow(x, 0.5, z, 2 * size, ALARM, 0.5);
  }
}

function isDue({ wave, outcome }: DefenceState, opensAt: number): boolean {
  return outcome === "playing" && wave === opensAt - 1;
}
