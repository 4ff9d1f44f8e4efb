import { type Burst, FLAME, WHITE_HOT } from "../../../../engine/render/effects.ts";
import { SPARKS } from "../../../../engine/render/effects/bursts.ts";
import { FIREBALL, SOOT } from "../../../../engine/render/effects/explosion.ts";
import { showWreck, wreckageOf } from "../../../../engine/render/effects/wreck.ts";
import { type Placement, placementAt } from "../../../../engine/render/models.ts";
import type { DefenceEvent, EnemyEvent } from "../../sim/events.ts";
import { isBoss, laterPhasesOf } from "../../sim/special-enemies/bosses.ts";
import { type DefenceState, type Enemy, enemyById } from "../../sim/state.ts";
import { enemyModelOf, type SizedModel } from "../defence-models.ts";
import type { FieldParts } from "../field-parts.ts";
import { GOLD } from "../impacts.ts";
import { SCALE, SIM_SCALE } from "../scale.ts";
import { DUST } from "../tower-meshes.ts";

/** A boss shakes and bursts for this long, and then blows up. A match's picture goes on for longer after its end. */
export const DYING_TICKS = 45;
/** With more bosses at once, the others go without smoke, and blow up at once. */
const MOST = 4;
/** The lowest voxels of what a boss's last blast throws off. */
const DECK = 5;
const SMOKE: Burst = { ...FIREBALL, kind: "smoke", count: 1, colours: SOOT, size: 0.55, outward: 1, up: 2 };
const FIRE: Burst = { ...FIREBALL, count: 1, size: 0.6, life: 0.6, outward: 2, up: 2.5 };

interface Dying {
  readonly id: number;
  readonly model: SizedModel;
  readonly at: Placement;
  readonly reward: number;
  ticks: number;
}

/** A boss's arrival, its changes of phase, its landing, its smoke and its end. */
export class BossEffects {
  private readonly parts: FieldParts;
  private readonly placement = placementAt();
  private dying: Dying[] = [];
  /** The model of each boss that was coming down a tick ago, by its id. */
  private descending = new Map<number, SizedModel>();

  constructor(parts: FieldParts) {
    this.parts = parts;
  }

  reset(): void {
    this.dying = [];
    this.descending.clear();
  }

  /** Before the enemies' meshes take in the tick, while they still know those that it has destroyed. */
  observe(state: DefenceState, events: readonly DefenceEvent[]): void {
    for (const event of events) {
      if (!("enemy" in event) || !isBoss(event.kind)) continue;
      if (event.type === "entered") this.showArrival(event);
      else if (event.type === "phaseBegan") this.showPhase(event);
      else if (event.type === "killed") this.beginDying(event);
    }
    for (const dying of this.dying) this.burst(dying);
    this.dying = this.dying.filter((dying) => dying.ticks++ < DYING_TICKS);

    const { descending } = this;
    this.descending = new Map();
    if (state.outcome !== "playing") return;
    for (const boss of state.enemies.filter(({ kind }) => isBoss(kind)).slice(0, MOST)) {
      const isDescending = !boss.flies && this.parts.enemies.heightOf(boss.id) > 0;
      const flewAs = descending.get(boss.id);
      if (isDescending) this.descending.set(boss.id, this.parts.enemies.modelOf(boss));
      else if (flewAs && !boss.flies) this.showLanding(boss, flewAs);
      this.smoke(boss, isDescending, state.tick);
    }
  }

  /** A boss that a rollback has brought back is not dying. */
  correct(state: DefenceState): void {
    this.dying = this.dying.filter(({ id }) => !enemyById(state, id));
  }

  draw(blend: number): void {
    const { calm } = this.parts.effects;
    for (const { model, at, ticks } of this.dying) {
      const share = (ticks - 1 + blend) / DYING_TICKS;
      const placement = Object.assign(this.placement, at);
      placement.y *= 1 - share * share;
      if (!calm) placement.heading += 0.06 * Math.sin(share * 45);
      placement.tint = FLAME;
      placement.tintAmount = 0.55 * share;
      model.draw(placement);
    }
  }

  private showArrival(event: EnemyEvent): void {
    const { effects } = this.parts;
    effects.ripple(event.x / SCALE, event.y / SCALE, 6, FLAME, 0.9);
    effects.shake(0.14);
  }

  /** What it wore flies off in pieces. */
  private showPhase({ enemy, kind, phase, ...at }: EnemyEvent & { type: "phaseBegan" }): void {
    const { effects, models, enemies } = this.parts;
    const [x, z] = [at.x / SCALE, at.y / SCALE];
    const y = enemies.heightOf(enemy) + 1;
    const worn = [...enemyModelOf(models, kind, phase - 1).voxels.values()];
    effects.shatter(worn, 45, x, z, enemies.headingOf(enemy));
    effects.burst({ ...FIREBALL, size: 1, spread: 1.4 }, x, y, z);
    effects.burst({ ...SPARKS, count: 16, outward: 12, up: 10 }, x, y, z);
    effects.flash(x, y, z, 4.5, WHITE_HOT, 0.3);
    effects.ripple(x, z, 7, WHITE_HOT, 0.7);
    effects.shake(0.22);
  }

  private showLanding(boss: Enemy, flewAs: SizedModel): void {
    const { effects, enemies } = this.parts;
    const [x, z] = [boss.x / SIM_SCALE, boss.y / SIM_SCALE];
    effects.shatter([...flewAs.voxels.values()], 60, x, z, enemies.headingOf(boss.id));
    effects.burst({ ...DUST, count: 18, size: 0.9, life: 1.1, spread: 1.8, outward: 14 }, x, 0.2, z);
    effects.burst({ ...SPARKS, count: 16, outward: 12 }, x, 0.4, z);
    effects.ripple(x, z, 6, WHITE_HOT, 0.6);
    effects.shake(0.25);
  }

  /** The later its phase, the thicker. */
  private smoke(boss: Enemy, isDescending: boolean, tick: number): void {
    const { effects, enemies } = this.parts;
    const phase = boss.status?.phase ?? 0;
    if (phase === 0 || boss.status?.inTunnel || tick % (isDescending ? 3 : 14 - 4 * phase) !== 0) return;
    const heading = enemies.headingOf(boss.id);
    const behind = isDescending ? effects.between(-1.6, 1.6) : 1.8;
    effects.burst(
      isDescending ? { ...FIRE, size: 1, spread: 1.1 } : SMOKE,
      boss.x / SIM_SCALE - behind * Math.sin(heading),
      enemies.heightOf(boss.id) + 1.3,
      boss.y / SIM_SCALE + behind * Math.cos(heading),
    );
  }

  private beginDying({ enemy: id, kind, reward, x, y }: EnemyEvent & { type: "killed" }): void {
    const { effects, models, enemies } = this.parts;
    const at = {
      ...placementAt(x / SCALE, y / SCALE),
      y: enemies.heightOf(id),
      heading: enemies.headingOf(id),
    };
    if (this.dying.length >= MOST) {
      effects.explode(at.x, at.z, 1.2);
      return;
    }
    const last = laterPhasesOf(kind).length;
    this.dying.push({
      id,
      model: enemyModelOf(models, kind, at.y > 0 ? last - 1 : last),
      at,
      reward,
      ticks: 0,
    });
  }

  private burst({ model, at, reward, ticks }: Dying): void {
    const { effects } = this.parts;
    const { x, z, heading } = at;
    if (ticks < DYING_TICKS) {
      if (ticks % 5 !== 0) return;
      // At its edge, since a model hides the fire behind it.
      const angle = effects.between(0, 2 * Math.PI);
      const [east, south] = [x + 1.5 * Math.cos(angle), z + 1.5 * Math.sin(angle)];
      effects.pop(east, south, 1.1);
      effects.burst(SPARKS, east, 1, south);
      effects.twinkle((x + east) / 2, 1.4, (z + south) / 2, 1.6, 0.14);
      effects.shake(0.1);
      return;
    }
    const pieces = [...model.voxels.values()];
    effects.explode(x, z, 2.4);
    effects.shatter(pieces, 70, x, z, heading);
    showWreck(effects, wreckageOf(pieces, DECK), x, z, heading);
    effects.float(`+${reward}`, x, z, GOLD, 0.2);
    effects.shake(0.4);
  }
}
