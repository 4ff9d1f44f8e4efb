import { Vector3 } from "three";
import type { Effects } from "../../../../engine/render/effects.ts";
import type { PlainModels } from "../../../../engine/render/mesh/plain-models.ts";
import { type DefenceEvent, inMapUnits } from "../../sim/events.ts";
import { traitsOf } from "../../sim/special-enemies/table.ts";
import { JOBS, type SpecialistName } from "../../sim/specialists/table.ts";
import type { Spot } from "../../sim/spot.ts";
import { type DefenceState, enemyById, type Tower, towerAt } from "../../sim/state.ts";
import type { Billboards } from "../billboards.ts";
import type { EnemyMeshes } from "../enemy-meshes.ts";
import { SCALE } from "../scale.ts";
import { type Flight, hitHeight, MUZZLES, muzzleToward } from "../shots.ts";
import { drawAfflictions } from "./afflictions.ts";
import { breakerWidth, endOfLance, showBolt, showBreakerShot, showLance, showRope } from "./beams.ts";
import { showLanding, showMineBlast, showShatter } from "./blasts.ts";
import { showCoins, showFinish } from "./coins.ts";
import { drawCooling, drawSweeps } from "./helping.ts";
import { drawJams } from "./jamming.ts";
import { Mines } from "./mines.ts";
import { SHOT_LOOKS } from "./shot-looks.ts";
import { beam } from "./strokes.ts";

type Landing = DefenceEvent & { type: "landed" };

/** All that the specialists add to the picture, besides their models. */
export class SpecialistEffects {
  readonly effects: Effects;
  readonly billboards: Billboards;
  readonly mines: Mines;
  private readonly enemies: EnemyMeshes;
  /** The frame being drawn, for an effect that follows an enemy. */
  private frame: { state: DefenceState; blend: number; time: number } | undefined;

  constructor(effects: Effects, billboards: Billboards, plainModels: PlainModels, enemies: EnemyMeshes) {
    this.effects = effects;
    this.billboards = billboards;
    this.mines = new Mines(plainModels);
    this.enemies = enemies;
  }

  /** In a crowd, only one landing in `thinning` throws anything up. */
  observe(state: DefenceState, events: readonly DefenceEvent[], thinning: number): void {
    // What a shot does follows its landing, so the latest landing is the cause.
    let landing: Landing | undefined;
    let last = new Vector3();
    for (const [index, event] of events.entries()) {
      const thinned = (state.tick + index) % thinning !== 0;
      switch (event.type) {
        case "landed":
          landing = event;
          if (!event.specialist) break;
          last = pointOf(event, hitHeight(event.atFlier));
          this.showLine(
            state,
            event,
            last,
            event.specialist === "harpoon" ? caughtAfter(events, index) : undefined,
          );
          if (!thinned) showLanding(this.effects, event.specialist, last, event.splash / SCALE);
          break;
        case "arced":
          showBolt(this, last, (last = this.hitOn(event)));
          break;
        case "fired":
          if (event.specialist === "breaker") this.showBreakerShot(state, towerAt(state, event.slot));
          break;
        case "finished":
          showFinish(this, this.hitOn(event));
          break;
        case "killed":
          if (landing?.specialist !== "hunter" || !isBounty(state, event)) break;
          showCoins(this, this.hitOn(event), pointOf(landing.from, MUZZLES.hunter.height));
          break;
        case "shattered":
          if (!thinned) showShatter(this.effects, this.hitOn(event));
          break;
        case "mineBlew":
          showMineBlast(this.effects, event.x / SCALE, event.y / SCALE, JOBS.miner.splash / SCALE);
          break;
        default:
          break;
      }
    }
  }

  /** Call it before the effects are drawn. */
  draw(state: DefenceState, blend: number, time: number): void {
    this.frame = { state, blend, time };
    drawCooling(this.effects.ground, state, time);
    drawSweeps(this.billboards, state, time);
    this.mines.draw(this.effects, state, time);
    drawAfflictions(this, this.enemies, state, blend, time);
    drawJams(this, state, time);
    if (state.outcome !== "playing") return;
    for (const tower of state.towers) {
      const end = tower.streak ? this.placeOf(tower.target) : undefined;
      if (!end) continue;
      const start = muzzleToward(state.setup.map, tower, inMapUnits(tower), end);
      beam(this.billboards, start, end, breakerWidth(tower.streak ?? 0), MUZZLES.breaker.colour, 0.9);
    }
  }

  readonly drawShot = (name: SpecialistName, flight: Flight): void => SHOT_LOOKS[name]?.(this, flight);

  private showLine({ setup: { map } }: DefenceState, landing: Landing, end: Vector3, caught?: number): void {
    const start = muzzleToward(map, landing, landing.from, end);
    if (landing.specialist === "arc") showBolt(this, start, end);
    if (landing.specialist === "harpoon")
      showRope(this, start, end, caught ? () => this.placeOf(caught) : undefined);
    if (landing.specialist === "lance") showLance(this, start, pointOf(endOfLance(landing), end.y));
  }

  /** Only the shot knows its streak, and it is gone by the time it has landed. */
  private showBreakerShot(state: DefenceState, tower: Tower | undefined): void {
    const shot = state.shots.find(({ fromX, fromY }) => fromX === tower?.x && fromY === tower.y);
    if (!shot || !tower) return;
    const end = pointOf(inMapUnits(shot), hitHeight(shot.atFlier));
    showBreakerShot(
      this,
      muzzleToward(state.setup.map, tower, inMapUnits(tower), end),
      end,
      shot.streak ?? 0,
    );
  }

  private hitOn(event: Spot & { readonly enemy: number }): Vector3 {
    return pointOf(event, this.enemies.heightOf(event.enemy) + hitHeight(false));
  }

  /** The middle of an enemy, in the frame being drawn. */
  private placeOf(id: number): Vector3 | undefined {
    const enemy = this.frame && enemyById(this.frame.state, id);
    if (!enemy || !this.frame) return undefined;
    const { x, y, z } = this.enemies.placementOf(enemy, this.frame.blend, this.frame.time);
    return new Vector3(x, y + hitHeight(false), z);
  }
}

function pointOf({ x, y }: Spot, height: number): Vector3 {
  return new Vector3(x / SCALE, height, y / SCALE);
}

/** Whether a kill paid more than is usual, as only a Hunter's does. */
function isBounty(
  { setup: { map, rules } }: DefenceState,
  { kind, reward }: DefenceEvent & { type: "killed" },
): boolean {
  return reward > (map.bounty ?? traitsOf(rules, kind).reward);
}

/** The enemy that the shot whose landing has this index pulled down. */
function caughtAfter(events: readonly DefenceEvent[], index: number): number | undefined {
  const next = events.slice(index + 1).find(({ type }) => type === "grounded" || type === "landed");
  return next?.type === "grounded" ? next.enemy : undefined;
}
