import { createRandom, pick, randomBetween } from "../../../../engine/core/random.ts";
import type { Spot } from "./beside.ts";
import { DEPTH, WIDTH } from "../scale.ts";
import { patches } from "./terrain-noise.ts";
import type { PropName, Theme } from "./themes.ts";

export interface Prop extends Spot {
  readonly name: PropName;
  readonly scale: number;
  /** Scales its colours. */
  readonly tone: number;
  /** Whether east and south change places, so that neighbours differ. */
  readonly flipped: boolean;
  /** Radians clockwise from north. */
  readonly heading?: number;
  /** The height that it stands at. */
  readonly y?: number;
}

/** A place where something can grow. Its own seed chooses what, whatever grows elsewhere. */
interface Plot extends Spot {
  readonly seed: number;
}

const WILD = { gap: 0.8, jitter: 0.24, scales: [0.68, 1.02] } as const;
const PLANTED = { gap: 1.1, jitter: 0, scales: [0.7, 0.8] } as const;
const EDGE = 0.7;
/** The fewest tall plants in a wood, and the widest gap in it. A smaller clump could be taken for a tower. */
const WOOD = { fewest: 7, reach: 1.35 };

export function propAt(name: PropName, place: Spot & Pick<Prop, "heading" | "y">): Prop {
  return { ...place, name, scale: 1, tone: 1, flipped: false };
}

/** Plants woods wherever it `isFree`, thickest along the edges of the field. */
export function plantWoods(theme: Theme, isFree: (x: number, z: number) => boolean): Prop[] {
  const random = createRandom(theme.seed);
  const { gap, jitter, scales } = theme.planted ? PLANTED : WILD;
  const [tall, low]: [Plot[], Plot[]] = [[], []];
  for (let row = EDGE + jitter; row < DEPTH - EDGE; row += gap) {
    for (let column = EDGE + jitter; column < WIDTH - EDGE; column += gap) {
      const x = Math.min(WIDTH - EDGE, column + randomBetween(random, -jitter, jitter));
      const z = Math.min(DEPTH - EDGE, row + randomBetween(random, -jitter, jitter));
      const inland = Math.min(x, z, WIDTH - x, DEPTH - z, 4);
      const thickness = patches(x, z, 4.5, theme.seed % 200) + 2 * theme.cover - 0.75 - 0.17 * inland;
      if (thickness < -0.25 || !isFree(x, z)) continue;
      (thickness > 0 ? tall : low).push({ x, z, seed: Math.round(1e6 * row + 1e3 * column) });
    }
  }
  const plant = ({ x, z, seed }: Plot, names: readonly PropName[], size: number): Prop => {
    const own = createRandom(seed);
    return {
      x,
      z,
      name: pick(own, names),
      scale: size * randomBetween(own, scales[0], scales[1]),
      tone: randomBetween(own, 0.93, 1.09),
      flipped: randomBetween(own, 0, 1) < 0.5,
    };
  };
  const woods = withoutClumps(tall);
  const fringe = [...low, ...tall.filter((plot) => !woods.has(plot))].filter(
    ({ seed }) => !theme.planted && randomBetween(createRandom(-seed), 0, 1) < 0.35,
  );
  return [
    ...Array.from(woods, (plot) => plant(plot, theme.woods, 1)),
    ...fringe.map((plot) => plant(plot, theme.fringe, 0.7)),
  ];
}

function withoutClumps(plots: readonly Plot[]): Set<Plot> {
  const left = new Set(plots);
  const kept = new Set<Plot>();
  for (const first of left) {
    left.delete(first);
    const wood = [first];
    for (const { x, z } of wood) {
      for (const other of left)
        if ((other.x - x) ** 2 + (other.z - z) ** 2 < WOOD.reach ** 2 && left.delete(other)) wood.push(other);
    }
    if (wood.length >= WOOD.fewest) for (const plot of wood) kept.add(plot);
  }
  return kept;
}
