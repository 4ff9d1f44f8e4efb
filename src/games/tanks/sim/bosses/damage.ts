import { destroy } from "../combat/destruction.ts";
import { endBullet } from "../combat/hits.ts";
import type { TankEvent } from "../events.ts";
import { award } from "../rewards/score.ts";
import type { Bullet, TankState } from "../state.ts";
import { begin, type Boss, isWeakHit } from "./boss.ts";
import { aboutBoss } from "./boss-events.ts";
import { BOSS_KINDS, BOSSES, type BossKind } from "./table.ts";

/** A grenade takes one part in this many of a boss's health, but never the last hit. */
const GRENADE_PARTS = 6;

export function pointsForBoss(kind: BossKind): number {
  return 1000 * (BOSS_KINDS.indexOf(kind) + 2);
}

export function hitBoss(state: TankState, bullet: Bullet, boss: Boss, events: TankEvent[]): void {
  const counts = bullet.side === "player" && isWeakHit(boss, bullet);
  endBullet(state, bullet, bullet.side === "enemy" ? "friend" : counts ? "weakPoint" : "armour", events);
  if (!counts) return;
  boss.hitsTaken++;
  if (boss.doing === "siege") stun(state, boss, events);
  damage(state, boss, 1, bullet.seat, events);
}

/** Lets the grenades and clocks that players took in this tick work on the boss. */
export function applyPowerUps(state: TankState, boss: Boss, events: TankEvent[]): void {
  if (boss.doing === "arriving" || boss.doing === "exploding") return;
  for (const event of events) {
    if (event.type !== "powerUpTaken" || event.seat < 0) continue;
    if (event.kind === "clock") stun(state, boss, events);
    const hits = Math.min(Math.ceil(boss.fullHp / GRENADE_PARTS), boss.hp - 1);
    if (event.kind === "grenade" && hits > 0) damage(state, boss, hits, event.seat, events);
  }
}

function stun(state: TankState, boss: Boss, events: TankEvent[]): void {
  interrupt(boss, "stunned");
  events.push({ type: "bossStunned", ...aboutBoss(state.tick, boss) });
}

function interrupt(boss: Boss, doing: Boss["doing"]): void {
  begin(boss, doing);
  boss.hazards = [];
}

/** Everyone who is still in the game scores, whoever fired the last shot. */
function rewardPlayers(state: TankState, points: number, events: TankEvent[]): void {
  for (const [seat, player] of state.players.entries()) {
    if (player.lives === 0) continue;
    player.bossPoints = (player.bossPoints ?? 0) + points;
    award(state, seat, points, events);
  }
}

function damage(state: TankState, boss: Boss, hits: number, seat: number, events: TankEvent[]): void {
  const about = aboutBoss(state.tick, boss);
  boss.hp -= hits;
  events.push({ type: "bossDamaged", hp: boss.hp, seat, ...about });
  if (boss.hp === 0) {
    interrupt(boss, "exploding");
    events.push({ type: "bossExploding", ...about });
    rewardPlayers(state, pointsForBoss(boss.kind), events);
    // Nothing is left to spoil the win.
    boss.cargo = 0;
    for (const tank of state.tanks) if (tank.side === "enemy") destroy(state, tank, -1, events);
    for (const shot of state.bullets) if (shot.side === "enemy") endBullet(state, shot, "friend", events);
    return;
  }
  const phase = Math.floor(((boss.fullHp - boss.hp) * BOSSES[boss.kind].phases.length) / boss.fullHp);
  if (phase === boss.phase) return;
  interrupt(boss, "changing");
  boss.phase = phase;
  boss.moves = 0;
  events.push({ type: "bossPhase", phase: phase + 1, ...about });
}
