import { type Rgb, rgb } from "../../../engine/render/colour.ts";
import { placementAt } from "../../../engine/render/models.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import { upgradeOf } from "../sim/commands.ts";
import type { TowerKind } from "../sim/rules.ts";
import { gunOf, rangeOf } from "../sim/guns.ts";
import { type Branch, JOBS } from "../sim/specialists/table.ts";
import { type DefenceState, type PowerCommand, towerAt } from "../sim/state.ts";
import type { FieldParts } from "./field-parts.ts";
import { slotHeight } from "./land/height.ts";
import { PAD_COLOUR } from "./land/pads.ts";
import { placedOn } from "./placed-gun.ts";
import { drawUnplaced } from "./powers/unplaced.ts";
import { drawAim, drawReach, drawRing, REFUSED } from "./reach.ts";
import { PAD } from "./scale.ts";
import { spotOf } from "./land/map-layout.ts";

/** The slot that the player points at, and the tower that they would build there. */
interface SlotCursor {
  readonly slot: number;
  readonly kind: TowerKind;
  /** The specialists that they are choosing among. */
  readonly branches?: readonly Branch[];
}

export type Cursor = SlotCursor | PowerCommand;

/** The slot that one of a room's players points at, or the power that they aim. */
export type Marker = ({ readonly slot: number } | PowerCommand) & { readonly colour: Rgb };

/** From one frame round a slot to the next. A dark line takes the rest. */
const FRAME = { step: 0.3, colour: 0.23 };
const WHITE = rgb("#ffffff");
const GOLD = rgb("#ffc733");
const COLD = rgb("#6fdcff");
/** The tower to build is half the colour of an empty slot, so that it does not look built. */
const unbuilt = { ...placementAt(), tint: PAD_COLOUR, tintAmount: 0.55 };

/** A frame round each marked slot. Where several mark one slot, the earlier lie further in. */
export function drawMarkers(
  { effects, overLand }: FieldParts,
  state: DefenceState,
  all: readonly Marker[],
): void {
  const { ground } = effects;
  for (const marker of all) if ("power" in marker) drawAim(overLand, state, marker, marker.colour);
  const markers = all.filter((marker) => "slot" in marker);
  // Each is a filled square, so the outer ones go first.
  for (const [index, { slot, colour }] of [...markers.entries()].reverse()) {
    const place = state.setup.map.slots[slot];
    if (!place) continue;
    const { x, z } = spotOf(place);
    const y = slotHeight(state.setup.map, place) + 0.07;
    const inner =
      PAD.halfWidth + FRAME.step * markers.slice(0, index).filter((each) => each.slot === slot).length;
    ground
      .at(Shape.bar, x, y, z)
      .size(inner + FRAME.step)
      .darken(0.85);
    ground
      .at(Shape.bar, x, y, z)
      .size(inner + FRAME.colour)
      .paint(colour);
  }
}

/** Shows a range before it is paid for: of a power, of the tower to build, or of what a tower can become. */
export function drawCursor(
  { effects, overLand, models }: FieldParts,
  state: DefenceState,
  cursor: Cursor,
): void {
  if ("power" in cursor) {
    drawAim(overLand, state, cursor, WHITE);
    drawUnplaced(models, state, cursor);
    return;
  }
  const { map, rules } = state.setup;
  const { slot, kind, branches = [undefined] } = cursor;
  const place = map.slots[slot];
  if (!place) return;
  const { x, z } = spotOf(place);
  const y = slotHeight(map, place);
  const tower = towerAt(state, slot);
  const gun = tower ?? placedOn(state, slot, { kind, level: 1 });
  const upgrades = tower ? branches.flatMap((branch) => upgradeOf(tower, branch) ?? []) : [];
  const isTooDear = !tower && gunOf(rules, gun).price > state.money;

  drawReach(overLand, place, rangeOf(rules, gun), isTooDear ? REFUSED : WHITE);
  for (const next of upgrades) drawRing(overLand, place, rangeOf(rules, placedOn(state, slot, next)), GOLD);
  if ([gun, ...upgrades].some(({ specialist }) => specialist === "cooler"))
    drawRing(overLand, place, JOBS.cooler.reach, COLD);
  effects.ground
    .at(Shape.bar, x, y + 0.06, z)
    .size(PAD.halfWidth + 0.16)
    .paint(GOLD);
  if (!tower) {
    unbuilt.x = x;
    unbuilt.y = y + PAD.height;
    unbuilt.z = z;
    models[kind].draw(unbuilt);
  }
}
