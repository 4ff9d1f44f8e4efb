import { createRandom, pick } from "../../../engine/core/random.ts";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import type { DefenceEvent } from "./events.ts";
import type { Group } from "./map.ts";
import type { EnemyKind } from "./rules.ts";
import { traitsOf } from "./special-enemies/table.ts";
import type { DefenceSetup, DefenceState, WaitingEnemy } from "./state.ts";

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A wave by its number, from 1. Endless play draws the later ones from the second half of the map's. */
export function waveOf(
  { map: { waves }, endless, seed }: DefenceSetup,
  wave: number,
): readonly Group[] | undefined {
  if (wave <= waves.length || !endless) return waves[wave - 1];
  return pick(createRandom((seed | 0) + wave), waves.slice(waves.length >> 1));
}

/** Past the map's last wave it grows with the square, so that no defence holds for ever. */
export function healthOf({ map, rules }: DefenceSetup, kind: EnemyKind, wave: number): number {
  const beyond = Math.max(0, wave - map.waves.length);
  const percent = 100 + map.growth * (wave - 1) + 4 * beyond * beyond;
  return Math.floor((traitsOf(rules, kind).health * percent) / 100);
}

/** Whether the match's first wave has been started. */
export function hasBegun({ setup: { firstWave = 1 }, wave }: DefenceState): boolean {
  return wave >= firstWave;
}

/** What calling the next wave now would pay. It runs down with the break. */
export function callBonusOf(state: DefenceState): number {
  const { breakTicks } = state;
  const { map, rules } = state.setup;
  if (!hasBegun(state)) return 0;
  if (breakTicks === null) return rules.callBonus;
  return Math.floor((rules.callBonus * breakTicks) / Math.max(1, ticksIn(map.break)));
}

export function beginWave(state: DefenceState, bonus: number, events: DefenceEvent[]): void {
  const { setup, tick } = state;
  const wave = ++state.wave;
  state.money += bonus;
  state.breakTicks = null;
  for (const { kind, count, at, gap, route } of waveOf(setup, wave) ?? []) {
    const health = healthOf(setup, kind, wave);
    for (let index = 0; index < count; index++)
      addWaiting(state, { tick: tick + ticksIn(at + gap * index), kind, route: route - 1, wave, health });
  }
  events.push({ type: "waveBegan", tick, wave, bonus });
}

/** Of those with one tick, the first to be added is the first to start. */
export function addWaiting({ waiting }: DefenceState, enemy: WaitingEnemy): void {
  let [low, high] = [0, waiting.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((waiting[middle]?.tick ?? 0) > enemy.tick) low = middle + 1;
    else high = middle;
  }
  waiting.splice(low, 0, enemy);
}

export function isFieldClear(state: DefenceState): boolean {
  return state.waiting.length === 0 && state.enemies.length === 0 && hasBegun(state);
}

export function countWavesHeld(state: DefenceState, events: readonly DefenceEvent[]): void {
  if (state.lives === 0 || !events.some(({ type }) => type === "killed" || type === "leaked")) return;
  let oldest = state.wave + 1;
  for (const { wave } of state.enemies) oldest = Math.min(oldest, wave);
  for (const { wave } of state.waiting) oldest = Math.min(oldest, wave);
  state.wavesHeld = oldest - 1;
}

/** Starts the break when the field is clear, and the next wave when the break is over. */
export function runBreak(state: DefenceState, events: DefenceEvent[]): void {
  if (state.breakTicks !== null) state.breakTicks--;
  else if (isFieldClear(state)) state.breakTicks = ticksIn(state.setup.map.break);
  if (state.breakTicks !== null && state.breakTicks <= 0) beginWave(state, 0, events);
}
