import { POP } from "../../../../engine/render/effects/bursts.ts";
import type { DefenceEvent, EnemyEvent } from "../../sim/events.ts";
import type { EnemyKind } from "../../sim/rules.ts";
import { laterPhasesOf } from "../../sim/special-enemies/bosses.ts";
import { traitsOf } from "../../sim/special-enemies/table.ts";
import type { DefenceSetup, DefenceState } from "../../sim/state.ts";
import { thinningOf } from "../crowding.ts";
import { enemyModelOf } from "../defence-models.ts";
import type { FieldParts } from "../field-parts.ts";
import { SCALE } from "../scale.ts";
import { BossEffects } from "./boss-effects.ts";
import { drawShimmer, GHOST_LIGHT, isHidden } from "./hiding.ts";
import { drawPulses } from "./jamming.ts";
import { DAMAGE_SIGNS, drawResistances } from "./resistance-signs.ts";
import { drawShields } from "./shields.ts";
import { showSplit } from "./splitting.ts";

/** What special enemies and bosses do. `EnemyMeshes` draws their bodies. */
export class SpecialEnemiesView {
  private readonly parts: FieldParts;
  private readonly bosses: BossEffects;

  constructor(parts: FieldParts) {
    this.parts = parts;
    this.bosses = new BossEffects(parts);
  }

  reset({ setup }: DefenceState): void {
    this.bosses.reset();
    for (const kind of new Set(setup.map.waves.flat().map(({ kind }) => kind))) this.meshAhead(setup, kind);
  }

  /** Before the enemies' meshes take in the tick, while they still know those that it has destroyed. */
  observe(state: DefenceState, events: readonly DefenceEvent[]): void {
    const thinning = thinningOf(state);
    for (const event of events)
      if ("enemy" in event && event.enemy % thinning === 0) this.show(state.setup, event);
    this.bosses.observe(state, events);
  }

  correct(state: DefenceState): void {
    this.bosses.correct(state);
  }

  /** Before the health bars, which lie over all of this. */
  draw(state: DefenceState, blend: number, time: number, tilt: number): void {
    const { parts } = this;
    const inCrowd = thinningOf(state) > 1;
    for (const enemy of state.enemies) {
      if (isHidden(state, enemy) && !enemy.status?.inTunnel)
        drawShimmer(parts.effects, parts.enemies.placementOf(enemy, blend, time), time + enemy.id, inCrowd);
    }
    drawShields(parts, state, blend, time);
    drawPulses(parts, state, blend, time);
    drawResistances(parts, state, blend, time, tilt);
    this.bosses.draw(blend);
  }

  /** Meshing a large model takes longer than a frame, so those of a map's enemies are made before play. */
  private meshAhead(setup: DefenceSetup, kind: EnemyKind): void {
    for (let phase = 0; phase <= laterPhasesOf(kind).length; phase++) {
      enemyModelOf(this.parts.models, kind, phase);
      const { launches, splitsInto } = traitsOf(setup.rules, kind, phase);
      for (const brood of [launches, splitsInto]) if (brood) enemyModelOf(this.parts.models, brood.kind);
    }
  }

  private show({ rules }: DefenceSetup, event: EnemyEvent): void {
    const { effects, enemies } = this.parts;
    const [x, z] = [event.x / SCALE, event.y / SCALE];
    const y = enemies.heightOf(event.enemy) + 0.8;
    switch (event.type) {
      case "split": {
        const { splitsInto } = traitsOf(rules, event.kind, laterPhasesOf(event.kind).length);
        if (splitsInto) showSplit(this.parts, splitsInto, x, z, enemies.headingOf(event.enemy));
        break;
      }
      case "launched":
        effects.burst({ ...POP, kind: "smoke", count: 6, size: 0.7, life: 0.7, spread: 1.4 }, x, y, z);
        break;
      case "revealed":
        effects.ripple(x, z, 2, GHOST_LIGHT, 0.5);
        effects.twinkle(x, y, z, 1.3, 0.2);
        break;
      case "adapted":
        effects.ripple(x, z, 2.4, DAMAGE_SIGNS[event.to].colour, 0.5);
        effects.flash(x, y, z, 1.8, DAMAGE_SIGNS[event.to].colour, 0.35);
        break;
      default:
        break;
    }
  }
}
