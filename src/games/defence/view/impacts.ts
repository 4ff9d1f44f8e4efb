import { Vector3 } from "three";
import { POP, SPARKS } from "../../../engine/render/effects/bursts.ts";
import { rgb } from "../../../engine/render/colour.ts";
import { type Burst, type Effects, FLAME, WHITE_HOT } from "../../../engine/render/effects.ts";
import { showWreck, type Wreckage, wreckageOf } from "../../../engine/render/effects/wreck.ts";
import type { DefenceEvent } from "../sim/events.ts";
import type { DefenceMap } from "../sim/map.ts";
import { isBoss } from "../sim/special-enemies/bosses.ts";
import type { DefenceModels } from "./defence-models.ts";
import { type EnemyMeshes, ICE } from "./enemy-meshes.ts";
import type { Billboards } from "./billboards.ts";
import { SCALE } from "./scale.ts";
import { hitHeight, MUZZLES, muzzleToward } from "./shots.ts";

export const GOLD = rgb("#ffd84a");
const ALARM = rgb("#ff4a38");
const MEND = rgb("#3dff8a");
const CHIPS: Burst = { ...SPARKS, count: 2 };
const SHARDS: Burst = { ...SPARKS, count: 6, colours: [ICE, WHITE_HOT], size: 0.18, outward: 4 };
const BLAST: Burst = { ...POP, count: 8, size: 0.6, life: 0.35, spread: 0.5, outward: 6 };
const PUFF: Burst = { ...POP, kind: "smoke", colours: [rgb("#3d3d46")], size: 0.45, life: 0.6, up: 0.5 };
/** Smaller enemies than these go with a pop, and come in such swarms that what they pay is not shown. */
const [SMALL, SWARMING] = [1.4, 1];
/** The lowest voxels of the Colossus's turret. */
const TURRET_FLOOR = 6;

type Landing = DefenceEvent & { type: "landed" };
type Kill = DefenceEvent & { type: "killed" };

/** Starts the one-off effects of events. */
export class Impacts {
  private readonly effects: Effects;
  private readonly billboards: Billboards;
  private readonly models: DefenceModels;
  private readonly enemies: EnemyMeshes;
  private wreckage: Wreckage | undefined;

  constructor(effects: Effects, billboards: Billboards, models: DefenceModels, enemies: EnemyMeshes) {
    this.effects = effects;
    this.billboards = billboards;
    this.models = models;
    this.enemies = enemies;
  }

  /** An event that is `thinned` out of a crowd shows only what the player must not miss. */
  show(event: DefenceEvent, thinned: boolean, map: DefenceMap): void {
    if (!("x" in event)) return;
    const { effects } = this;
    const x = event.x / SCALE;
    const z = event.y / SCALE;
    switch (event.type) {
      case "landed":
        if (event.specialist) break;
        if (event.kind === "rail") this.showBeam(map, event);
        if (!thinned) this.showLanding(event, x, z);
        break;
      case "killed":
        // `BossEffects` gives a boss a longer end.
        if (!isBoss(event.kind)) this.showKill(event, x, z, thinned);
        break;
      case "leaked":
        effects.burst(BLAST, x, 1, z);
        effects.ripple(x, z, 4, ALARM, 0.5);
        effects.flash(x, 1, z, 3.5, ALARM, 0.4);
        effects.float("-1", x, z, ALARM, 0.18);
        effects.shake(0.15);
        break;
      case "mending":
        if (!thinned) effects.ripple(x, z, 2.8, MEND, 0.6);
        break;
      default:
        break;
    }
  }

  private showKill({ kind, enemy, reward }: Kill, x: number, z: number, thinned: boolean): void {
    const { effects } = this;
    const { voxels, across } = this.models[kind];
    const pieces = [...voxels.values()];
    const heading = this.enemies.headingOf(enemy);
    effects.shatter(pieces, Math.round(across * (thinned ? 3 : 9)), x, z, heading);
    if (kind === "colossus") effects.shake(0.25);
    // Smoke would hide the Mites that a Carrier throws out.
    if (thinned || across < SMALL || kind === "carrier") effects.pop(x, z, 0.45 * across);
    else effects.explode(x, z, 0.15 * across * across + 0.15);
    if (thinned) return;
    if (across >= SWARMING) effects.float(`+${reward}`, x, z, GOLD, 0.1);
    // Smaller wrecks would be taken for enemies.
    if (kind === "colossus")
      showWreck(effects, (this.wreckage ??= wreckageOf(pieces, TURRET_FLOOR)), x, z, heading);
  }

  private showLanding({ kind, atFlier, splash }: Landing, x: number, z: number): void {
    const { effects } = this;
    const y = hitHeight(atFlier);
    switch (kind) {
      case "legend":
        effects.burst(POP, x, y, z);
        break;
      case "rattler":
        effects.burst(CHIPS, x, y, z);
        break;
      case "mortar":
        effects.burst(BLAST, x, y, z);
        effects.flash(x, y, z, 2.2, FLAME, 0.25);
        effects.ripple(x, z, splash / SCALE, WHITE_HOT, 0.3);
        break;
      case "frost":
        effects.burst(SHARDS, x, y, z);
        effects.ripple(x, z, splash / SCALE, ICE, 0.45);
        break;
      case "flak":
        effects.burst(PUFF, x, y, z);
        effects.twinkle(x, y, z, 0.9, 0.12);
        break;
      case "rail":
        effects.burst(SPARKS, x, y, z);
        break;
    }
  }

  /** The rail's shot is too quick to see, so it leaves its path glowing. */
  private showBeam(map: DefenceMap, { from, x, y }: Landing): void {
    const { colour } = MUZZLES.rail;
    const end = new Vector3(x / SCALE, hitHeight(false), y / SCALE);
    const start = muzzleToward(map, { kind: "rail" }, from, end);
    this.effects.during(0.3, (age) => {
      this.billboards.paint(colour, 1 - age).line(start, end, 0.2 * (1 - 0.6 * age));
      if (age < 0.4) this.billboards.paint(WHITE_HOT).line(start, end, 0.08);
    });
  }
}
