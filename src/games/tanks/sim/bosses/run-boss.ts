import { isVertical } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { releasePowerUp } from "../rewards/power-ups.ts";
import type { TankState } from "../state.ts";
import { spawnBoss } from "./arrival.ts";
import { aim, ATTACKS } from "./attacks.ts";
import { begin, bodyOf, type Boss, phaseOf } from "./boss.ts";
import { aboutBoss } from "./boss-events.ts";
import { applyPowerUps } from "./damage.ts";
import { driveToGoal, goalOf } from "./driving.ts";
import { clearWayRound, isClearOfTanks } from "./ground.ts";
import { runBossHazards, strikeTicksOf, surface } from "./hazards.ts";
import type { AttackName } from "./table.ts";

export const LANDING_TICK = 110;
export const ARRIVAL_TICKS = 180;
export const CHANGE_TICKS = 80;
export const STUN_TICKS = 200;
export const EXPLOSION_TICKS = 150;
const LONGEST_DRIVE_TICKS = 130;
/** It stops resting once it has lost one part in this many of its health. */
const REST_PARTS = 6;

/** Call it after power-ups are collected, since it reads this tick's events for them. */
export function runBoss(state: TankState, events: TankEvent[]): void {
  const { boss } = state;
  if (!boss) {
    if (state.bossToCome) spawnBoss(state, events);
    return;
  }
  applyPowerUps(state, boss, events);
  runBossHazards(state, boss, events);
  if (boss.doing !== "stunned") boss.shieldTicks++;
  // Interrupted while it hid, or with a tank on every mark, it comes back where it left.
  if (boss.hidden && !isAttacking(boss)) {
    if (!isClearOfTanks(state, bodyOf(boss))) begin(boss, "ambush");
    else surface(state, boss, bodyOf(boss), events);
  }
  const goesOn = carryOn(state, boss, events);
  boss.doingTicks++;
  if (goesOn) return;
  if (boss.doing !== "exploding") beginNextMove(state, boss);
  else {
    state.boss = null;
    events.push({ type: "bossDestroyed", ...aboutBoss(state.tick, boss) });
  }
}

/** Returns whether there is more of the present move to come. */
function carryOn(state: TankState, boss: Boss, events: TankEvent[]): boolean {
  const { doing, doingTicks: ticks } = boss;
  switch (doing) {
    case "arriving":
      if (ticks === LANDING_TICK) settle(state, boss, "bossLanded", events);
      return ticks < ARRIVAL_TICKS;
    case "changing":
      if (ticks === 0) releasePowerUp(state, events);
      return ticks < CHANGE_TICKS;
    case "stunned":
      if (ticks === 0) clearWayRound(state, boss, events);
      return ticks < STUN_TICKS && !hasHadEnough(boss);
    case "exploding":
      return ticks < EXPLOSION_TICKS;
    case "rest":
      return rest(state, boss, events);
    case "roam":
    case "stalk":
    case "sail":
      if (ticks === 0) boss.goal = goalOf(state, boss, doing);
      return driveToGoal(state, boss, events) && ticks < LONGEST_DRIVE_TICKS;
    default:
      return attack(state, boss, doing, events);
  }
}

function hasHadEnough({ hitsTaken, fullHp }: Boss): boolean {
  return hitsTaken * REST_PARTS >= fullHp;
}

function settle(state: TankState, boss: Boss, type: "bossLanded" | "bossResting", events: TankEvent[]): void {
  events.push({ type, ...aboutBoss(state.tick, boss) });
  clearWayRound(state, boss, events);
}

function rest(state: TankState, boss: Boss, events: TankEvent[]): boolean {
  const { restTicks, restShellTicks } = phaseOf(boss);
  const ticks = boss.doingTicks;
  if (ticks === 0) settle(state, boss, "bossResting", events);
  if (restShellTicks && ticks % restShellTicks === restShellTicks >> 1)
    warn(state, boss, "barrage", Math.floor(ticks / restShellTicks), events);
  return ticks < restTicks && !hasHadEnough(boss);
}

function attack(state: TankState, boss: Boss, name: AttackName, events: TankEvent[]): boolean {
  const { waves, gapTicks } = ATTACKS[name];
  const wave = boss.doingTicks / gapTicks;
  if (wave === 0) {
    aim(state, boss, name);
    boss.hidden = name === "ambush";
    if (name === "siege") clearWayRound(state, boss, events);
  }
  if (Number.isInteger(wave) && wave < waves) warn(state, boss, name, wave, events);
  return wave < waves - 1 || isAttacking(boss);
}

/** Marks the ground for one wave of an attack. Gentler rules give longer to get clear. */
function warn(state: TankState, boss: Boss, name: AttackName, wave: number, events: TankEvent[]): void {
  const marks = ATTACKS[name].mark(state, boss, wave);
  const ticks = Math.floor((phaseOf(boss).warningTicks * 300) / (200 + (state.rules.pressurePercent ?? 100)));
  for (const { delayTicks, ...area } of marks) {
    const strikeTicks = strikeTicksOf(area.kind, area, isVertical(area.dir));
    boss.hazards.push({ ...area, warningTicks: ticks + delayTicks, strikeTicks, ageTicks: 0 });
  }
  if (marks.length > 0) events.push({ type: "bossWarned", attack: name, ...aboutBoss(state.tick, boss) });
}

/** A pool burns on by itself. */
function isAttacking({ hazards }: Boss): boolean {
  return hazards.some(({ kind, ageTicks, warningTicks }) => kind !== "pool" || ageTicks < warningTicks);
}

function beginNextMove(state: TankState, boss: Boss): void {
  const { moves } = phaseOf(boss);
  const move = moves[boss.moves++ % moves.length] ?? "rest";
  // With nothing to launch, a carrier fires instead.
  const isEmpty = move === "launch" && ATTACKS.launch.mark(state, boss, 0).length === 0;
  begin(boss, isEmpty ? "salvo" : move);
}
