// Random matches of every mode, rule table and number of seats, checked at every tick. A seed gives one match.
import { deepStrictEqual } from "node:assert";
import { hashOf, hashOfState } from "../../../../src/engine/core/hash.ts";
import { chance, createRandom, pick, randomBelow } from "../../../../src/engine/core/random.ts";
import { writeReplayFile } from "../../../../src/engine/replay/file.ts";
import { readReplayFile } from "../../../../src/engine/replay/read-file.ts";
import { playThrough } from "../../../../src/engine/runner/play-through.ts";
import { createBot } from "../../../../src/games/tanks/bot/bot.ts";
import {
  UPGRADE_NAMES,
  levelOf,
  upgraded,
  UPGRADES,
} from "../../../../src/games/tanks/frontline/upgrades/upgrades.ts";
import { generateStage } from "../../../../src/games/tanks/generator/generate.ts";
import "../../../../src/games/tanks/later-modes.ts";
import { tankRecording } from "../../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { ARCADE_POWER_UPS } from "../../../../src/games/tanks/sim/power-up-kinds.ts";
import { createVersusBot } from "../../../../src/games/tanks/versus/bot/bot.ts";
import { startRecorder } from "../../../engine/runner/recorder.ts";
import { objectsIn } from "../../../support/objects-in.ts";
import { stateFault, WALLS } from "./invariants.ts";
import { noteBefore, tickFault } from "./tick-invariants.ts";

/** Random players seldom get to a boss or a late wave, so some matches start there. */
export const KINDS = ["standard", "arcade", "frontline", "boss", "versus", "survival", "late wave"];

const MOVES = [null, "up", "right", "down", "left"];
const NOISE = [...Array(20).fill(0), 1, 1, 1, 2, 3, 3, 3, 4, 4, 5];
/** A copy is made this often, and played beside its original until the next. */
const COPY_TICKS = 500;
const COPY_PLAYS_TICKS = 50;

function setupOf(kind, seed, random) {
  const mode =
    kind === "versus" ? kind : kind === "survival" || kind === "late wave" ? "survival" : "campaign";
  const tables = ["standard", "arcade", "frontline"];
  const rules = kind === "versus" ? pick(random, tables) : tables.includes(kind) ? kind : "frontline";
  const terrain = pick(random, ["built in", "built in", "generated", "noise"]);
  const stage =
    terrain === "built in"
      ? 1 + randomBelow(random, { versus: 8, arcade: 70 }[kind] ?? 35)
      : terrain === "generated"
        ? generateStage(seed).stage
        : { name: "", cells: Array.from({ length: 676 }, () => pick(random, NOISE)) };
  const players = pick(random, mode === "versus" ? [2, 3, 4] : [1, 2, 3, 4]);
  const difficulty = pick(random, ["easy", "normal", "hard"]);
  let setup = tankSetup({ mode, rules, stage, seed, players, difficulty });

  for (let left = setup.plan && chance(random, 30) ? randomBelow(random, 30) : 0; left > 0; left--)
    setup = upgraded(
      setup,
      pick(
        random,
        UPGRADE_NAMES.filter((name) => levelOf(setup, name) < UPGRADES[name].levels),
      ),
    );
  if (kind !== "boss") return setup;
  const boss = 1 + (Math.floor(seed / KINDS.length) % 7);
  return {
    ...setup,
    plan: { ...setup.plan, roster: setup.plan.roster.slice(0, 1 + randomBelow(random, 2)), boss },
  };
}

/** The game, with a start at some wave, and with help that lets random players last. Both are the same in its replay. */
function helpedGame({ wave, givesPowerUps, givesLives, givesSteel }) {
  const create = (setup) => {
    const state = tankRecording.create(setup);
    if (!wave) return state;
    const tanks = state.tanks.filter(({ side }) => side === "player");
    const waves = { ...state.waves, number: wave - 1, breakTicks: 1 };
    return Object.assign(state, { tanks, waves, enemiesLeft: 0, enemiesToCome: 0 });
  };
  const help = (state) => {
    const { tick, tanks, rules, cells } = state;
    if (givesPowerUps && tick % 200 === 0 && tanks.length > 0) {
      const random = createRandom(state.random.word);
      const { x, y } = pick(random, tanks);
      const powerUp = { kind: pick(random, rules.powerUps ?? ARCADE_POWER_UPS), x: x + 240, y: y + 240 };
      if (!state.versus) state.powerUp = powerUp;
      else if (!["tank", "shovel"].includes(powerUp.kind)) state.versus.powerUps = [powerUp];
    }
    if (tick % 20 > 0 || state.ending) return;
    if (givesLives && !state.versus) for (const player of state.players) player.lives &&= 3;
    if (givesSteel)
      for (const index of WALLS.slice(0, state.versus ? 16 : 8)) if (cells[index] === 1) cells[index] = 2;
  };
  const step = (state, inputs) => (help(state), tankRecording.step(state, inputs));
  return { ...tankRecording, create, step };
}

/** Buttons held for spells, as people hold them, after driving away from the base. Now and then the bot has a seat. */
function playersOf({ mode, players }, random) {
  const spell = pick(random, [2, 25, 25, 60]);
  const hasBots = chance(random, 3);
  return players.map((_, seat) => {
    if (hasBots && chance(random, 50))
      return (mode === "versus" ? createVersusBot : createBot)({ seat, reactionTicks: 6 });
    let held = { move: mode === "versus" && seat % 2 ? "down" : "up", fire: true };
    return ({ tick }) =>
      tick < 150 || randomBelow(random, spell)
        ? held
        : (held = { move: pick(random, MOVES) ?? undefined, fire: chance(random, 67) });
  });
}

/** Copies share these, so they must never change. */
const sharedBy = ({ rules, plan, roster }) => [rules, plan, roster];

function checkedCopyOf(state) {
  const copy = tankRecording.copy(state);
  deepStrictEqual(copy, state, "a copy differs");
  const own = ({ ...fields }) => objectsIn({ ...fields, rules: null, plan: null, roster: null });
  const both = [...own(state), ...own(copy)];
  if (new Set(both).size < both.length)
    throw new Error("an object is in two places of a state, or in its copy too");
  const snapshot = tankRecording.snapshot(state);
  deepStrictEqual(JSON.parse(JSON.stringify(snapshot)), snapshot, "a snapshot is not plain JSON");
  return copy;
}

/** Throws at the first fault. Returns the match's kind, its last state, and the types of its events. */
export async function playRandomMatch(seed, mostTicks) {
  const random = createRandom(seed);
  const kind = KINDS[seed % KINDS.length];
  const setup = JSON.parse(JSON.stringify(setupOf(kind, seed, random)));
  const game = helpedGame({
    wave: kind === "late wave" && 2 + randomBelow(random, pick(random, [20, 40, 150])),
    givesPowerUps: kind !== "standard" && chance(random, 60),
    givesLives: chance(random, 50),
    givesSteel: chance(random, 70),
  });
  const recorder = startRecorder(game, setup);
  const { state } = recorder;
  const [players, types] = [playersOf(setup, random), new Set()];
  try {
    for (let copy, shared, sharedHash; state.outcome === "playing" && state.tick < mostTicks;) {
      if (state.tick % COPY_TICKS === 0) {
        if (shared && hashOf(shared) !== sharedHash)
          throw new Error("what copies share was changed in place");
        [copy, shared, sharedHash] = [checkedCopyOf(state), sharedBy(state), hashOf(sharedBy(state))];
      }
      const [before, inputs] = [noteBefore(state), players.map((player) => player(state))];
      const events = recorder.step(inputs);
      for (const { type } of events) types.add(type);
      const fault = stateFault(state) ?? tickFault(before, state, events);
      if (fault) throw new Error(fault);
      if (!copy) continue;
      deepStrictEqual(game.step(copy, inputs), events, "a copy has other events");
      if (state.tick % COPY_TICKS < COPY_PLAYS_TICKS) continue;
      deepStrictEqual(hashOfState(copy), hashOfState(state), "a copy has another hash");
      copy = undefined;
    }
    const { runner } = await playThrough(
      game,
      await readReplayFile(await writeReplayFile(recorder.replay())),
    );
    deepStrictEqual(hashOfState(runner.state), hashOfState(state), "the replay has another hash");
  } catch (cause) {
    throw new Error(`Seed ${seed} (${kind}), tick ${state.tick}: ${cause.message}`, { cause });
  }
  return { kind, state, types };
}
