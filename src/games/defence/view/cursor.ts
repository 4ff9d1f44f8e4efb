import { type Rgb, rgb } from "../../../engine/render/colour.ts";
import type { Effects } from "../../../engine/render/effects.ts";
import { placementAt } from "../../../engine/render/models.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import { TOP_LEVEL, type TowerKind } from "../sim/rules.ts";
import { gunOf } from "../sim/guns.ts";
import { type DefenceState, towerAt } from "../sim/state.ts";
import type { DefenceModels } from "./defence-models.ts";
import { PAD_COLOUR } from "./land/pads.ts";
import { PAD, SCALE } from "./scale.ts";
import { spotOf } from "./land/map-layout.ts";

/** The slot that the player points at, and the tower that they would build there. */
export interface Cursor {
  readonly slot: number;
  readonly kind: TowerKind;
}

/** The slot that one of a room's players points at. */
export interface Marker {
  readonly slot: number;
  readonly colour: Rgb;
}

/** From one frame round a slot to the next. A dark line takes the rest. */
const FRAME = { step: 0.3, colour: 0.23 };
const WHITE = rgb("#ffffff");
const GOLD = rgb("#ffc733");
const TOO_DEAR = rgb("#ff4a38");
/** The tower to build is half the colour of an empty slot, so that it does not look built. */
const unbuilt = { ...placementAt(), y: PAD.height, tint: PAD_COLOUR, tintAmount: 0.55 };

/** A frame round each marked slot. Where several mark one slot, the earlier lie further in. */
export function drawMarkers({ ground }: Effects, { setup }: DefenceState, markers: readonly Marker[]): void {
  // Each is a filled square, so the outer ones go first.
  for (const [index, { slot, colour }] of [...markers.entries()].reverse()) {
    const place = setup.map.slots[slot];
    if (!place) continue;
    const { x, z } = spotOf(place);
    const inner =
      PAD.halfWidth + FRAME.step * markers.slice(0, index).filter((each) => each.slot === slot).length;
    ground
      .at(Shape.bar, x, 0.07, z)
      .size(inner + FRAME.step)
      .darken(0.85);
    ground
      .at(Shape.bar, x, 0.07, z)
      .size(inner + FRAME.colour)
      .paint(colour);
  }
}

/** Shows a range before it is paid for: of the tower to build, or of the next level. */
export function drawCursor(
  { ground }: Effects,
  models: DefenceModels,
  state: DefenceState,
  cursor: Cursor,
): void {
  const { map, rules } = state.setup;
  const place = map.slots[cursor.slot];
  if (!place) return;
  const { x, z } = spotOf(place);
  const tower = towerAt(state, cursor.slot);
  const { kind, level } = tower ?? { kind: cursor.kind, level: 1 };
  const { range, price } = gunOf(rules, { kind, level });
  const colour = !tower && price > state.money ? TOO_DEAR : WHITE;
  const ring = (radius: number): typeof ground =>
    ground.at(Shape.ring, x, 0.05, z).size(radius, undefined, 0.16 / radius);

  ground
    .at(Shape.disc, x, 0.04, z)
    .size(range / SCALE, undefined, 0.01)
    .paint(colour, 0.16);
  // The dark line keeps it visible on snow.
  ring(range / SCALE + 0.08).darken(0.5);
  ring(range / SCALE).paint(colour);
  if (tower && level < TOP_LEVEL)
    ring(gunOf(rules, { kind, level: level + 1 }).range / SCALE).paint(GOLD, 0.8);
  ground
    .at(Shape.bar, x, 0.06, z)
    .size(PAD.halfWidth + 0.16)
    .paint(GOLD);
  if (!tower) {
    unbuilt.x = x;
    unbuilt.z = z;
    models[kind].draw(unbuilt);
  }
}
