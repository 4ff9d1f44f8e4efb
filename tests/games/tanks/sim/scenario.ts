// The kit for scenarios: a tiny map, a script and a log to read. Everything here is in cells.
import { addTank } from "../../../../src/games/tanks/sim/arrivals.ts";
import { create } from "../../../../src/games/tanks/sim/create.ts";
import { CELL, GRID } from "../../../../src/games/tanks/sim/field.ts";
import { fire } from "../../../../src/games/tanks/sim/combat/firing.ts";
import { RULE_SETS } from "../../../../src/games/tanks/sim/rules.ts";
import { snapshot } from "../../../../src/games/tanks/sim/snapshot.ts";
import { enemyKindsOf, tankOf } from "../../../../src/games/tanks/sim/state.ts";
import { step } from "../../../../src/games/tanks/sim/step.ts";
import { TERRAIN_BY_SYMBOL } from "../../../../src/games/tanks/sim/symbols.ts";

const NEVER = 1e9;

export const [UP, RIGHT, DOWN, LEFT] = ["up", "right", "down", "left"].map((move) => ({ move }));
export const FIRE = { fire: true };

/** What each setting of `enemies` changes in the rules, so that a script need not depend on luck. */
const ENEMY_SETTINGS = {
  parked: { enemySpeed: 0, decisionTicks: NEVER, enemiesHunt: false },
  straight: { keepGoingPercent: 100, decisionTicks: NEVER, enemiesHunt: false },
  live: {},
};

/** A match as it really starts, on a field of one terrain. */
export function start({
  terrain = ".",
  seed = 1,
  players = 1,
  difficulty = "normal",
  ruleSet = "standard",
  rules = {},
  ...setup
} = {}) {
  return create({
    rules: { ...RULE_SETS[ruleSet][difficulty], ...rules },
    seed,
    cells: Array(GRID * GRID).fill(TERRAIN_BY_SYMBOL.get(terrain)),
    stageNumber: 1,
    players: Array(players).fill({ score: 0 }),
    ...setup,
  });
}

/**
 * Draws `map` on an empty field, with its corner at `at`. Besides stage symbols it holds tanks, each
 * 2 x 2: P and Q are the players, a to e enemies, and ** marks the base for the reader. `tanks`
 * overrides their fields. Nobody has a shield, and no more enemies arrive.
 */
export function scenario(map, { at = [0, 0], tanks = {}, enemies = "parked", rules, toCome, ...setup } = {}) {
  const rows = map.trim().split(/\s+/);
  const players = map.includes("Q") ? 2 : 1;
  const state = start({ ...setup, players, rules: { ...ENEMY_SETTINGS[enemies], ...rules } });

  const corners = new Map();
  rows.forEach((symbols, down) => {
    [...symbols].forEach((symbol, across) => {
      const place = { column: at[0] + across, row: at[1] + down };
      if (/\w/.test(symbol)) corners.set(symbol, corners.get(symbol) ?? place);
      else if (symbol !== "*") state.cells[place.row * GRID + place.column] = TERRAIN_BY_SYMBOL.get(symbol);
    });
  });
  if (!corners.has("P")) corners.set("P", { column: 8, row: 24 });

  const enemyIds = new Map();
  state.tanks = [];
  for (const name of [...corners.keys()].sort()) {
    const player = state.players["PQ".indexOf(name)];
    const {
      kind = player ? "player" : enemyKindsOf(state.rules)[0],
      x,
      y,
      stars = 0,
      ...fields
    } = tanks[name] ?? {};
    const terrain = [...state.cells];
    const tank = addTank(state, kind, corners.get(name), []);
    Object.assign(state.cells, terrain);
    Object.assign(tank, { arrivalTicks: 0, shieldTicks: 0 }, fields);
    if (x !== undefined) tank.x = Math.round(x * CELL);
    if (y !== undefined) tank.y = Math.round(y * CELL);
    if (player) Object.assign(player, { tankId: tank.id, stars });
    else enemyIds.set(name, tank.id);
  }
  state.enemiesToCome = toCome ?? 20 - enemyIds.size;
  state.enemiesLeft = state.enemiesToCome + enemyIds.size;
  state.arrivalGapTicks = NEVER;

  const area = () => snapshot(state).cells.slice(at[1], at[1] + rows.length);
  return {
    ...script(state, enemyIds),
    terrain: () => area().map((row) => row.slice(at[0], at[0] + rows[0].length)),
  };
}

/** The same under the Arcade rules. `tanks` may also give a player `stars`. */
export function arcade(map, options = {}) {
  return scenario(map, { ruleSet: "arcade", ...options });
}

/** Plays a state and keeps a log of it, a line for each event with its tick in front. */
export function script(state, enemyIds = new Map()) {
  const log = [];
  const tank = (name) =>
    enemyIds.has(name)
      ? state.tanks.find(({ id }) => id === enemyIds.get(name))
      : tankOf(state, state.players["PQ".indexOf(name)]);
  const nameOf = (id) =>
    "PQ"[state.players.findIndex(({ tankId }) => tankId === id)] ??
    [...enemyIds.keys()].find((name) => enemyIds.get(name) === id) ??
    "an enemy";
  const record = (events) =>
    log.push(...events.map((event) => `${event.tick}: ${describeEvent(event, nameOf)}`));

  return {
    state,
    log,
    tank,
    /** Holds these inputs, one for each player, for a number of ticks. */
    play(ticks, ...inputs) {
      for (let tick = 0; tick < ticks; tick++) record(step(state, inputs));
      return this;
    },
    /** Has enemies fire, as if on the next tick. */
    shoot(...names) {
      for (const name of names) fire(state, tank(name), []);
      return this;
    },
    /** Lays a power-up under a player, who takes it on the next tick. */
    give(kind, name = "P") {
      state.powerUp = { kind, x: tank(name).x + CELL, y: tank(name).y + CELL };
      return this;
    },
    where: (name) => [tank(name).x / CELL, tank(name).y / CELL],
    /** The lines of the log that hold this text. */
    lines: (text) => log.filter((line) => line.includes(text)),
    /** The log without its ticks. */
    story: () => log.map((line) => line.replace(/^\d+: /, "")),
    view: () => snapshot(state),
  };
}

function describeEvent(event, nameOf) {
  switch (event.type) {
    case "tankArriving":
      return `${nameOf(event.tank)} arrives at ${event.x - 1},${event.y - 1}`;
    case "fired":
      return `${nameOf(event.tank)} fires`;
    case "tankDamaged":
      return `${nameOf(event.tank)} has ${event.hp} left`;
    case "tankDestroyed":
      return `${nameOf(event.tank)} is destroyed`;
    case "bulletEnded":
      return `${event.side} bullet ends on ${event.on}`;
    case "brickBroken":
      return `brick ${event.x - 0.5},${event.y - 0.5} breaks`;
    case "steelBroken":
      return `steel ${event.x - 0.5},${event.y - 0.5} breaks`;
    case "skidded":
      return `${nameOf(event.tank)} skids`;
    case "stunned":
      return `${nameOf(event.tank)} is stunned`;
    case "powerUpAppeared":
      return "a power-up appears";
    case "powerUpTaken":
      return `${"PQ"[event.seat]} takes the ${event.kind}`;
    case "extraLife":
      return `${"PQ"[event.seat]} gains a life`;
    case "playerOut":
      return `${"PQ"[event.seat]} is out`;
    case "threatArrived":
      return `${nameOf(event.tank)} is announced`;
    case "threatPreparing":
      return `${nameOf(event.tank)} prepares`;
    case "hazardPlaced":
      return `${event.kind} at ${event.x},${event.y}`;
    case "hazardCleared":
      return `${event.kind} is cleared`;
    case "blast":
      return `blast at ${event.x},${event.y}`;
    case "baseWallHit":
      return "base warning";
    case "baseRuined":
      return "base is ruined";
    case "ending":
    case "ended":
      return `${event.type}: ${event.outcome}`;
  }
}
