// Players with no thought: a repeating pattern of towers, built and upgraded whenever money allows.
import { copy as copyOfState } from "../../../../src/games/defence/sim/copy.ts";
import { lengthInRange, exposedPieces } from "../../../../src/games/defence/bot/coverage.ts";
import { playTurn } from "../../../../src/games/defence/bot/turn.ts";
import { orderCodes } from "../../../../src/games/defence/order-codes.ts";
import { defenceSetup } from "../../../../src/games/defence/setup.ts";
import { reasonAgainst, upgradeOf } from "../../../../src/games/defence/sim/commands.ts";
import { gunOf } from "../../../../src/games/defence/sim/guns.ts";
import { TOWER_KINDS } from "../../../../src/games/defence/sim/rules.ts";
import { traitsOf } from "../../../../src/games/defence/sim/special-enemies/table.ts";
import { create } from "../../../../src/games/defence/sim/step.ts";

const longer = (patterns) => patterns.flatMap((kinds) => TOWER_KINDS.map((kind) => [...kinds, kind]));
const singles = longer([[]]);
const KINDS = [...singles, ...[...longer(singles), ...longer(longer(singles))].filter(isMixed)];

function isMixed(kinds) {
  return new Set(kinds).size > 1;
}

/** Each is named like "rattler,rattler,rail cover build 0". */
export const PATTERNS = KINDS.flatMap((kinds) =>
  ["map", "cover"].flatMap((slots) =>
    ["build", "upgrade"].flatMap((first) =>
      ["-", 0, 1].map((branch) => `${kinds} ${slots} ${first} ${branch}`),
    ),
  ),
);

function parse(name) {
  const [kinds, slots, first, branch] = name.split(" ");
  return { name, kinds: kinds.split(","), slots, first, branch: branch === "-" ? undefined : Number(branch) };
}

/** The slots from which a kind sees the most of the traffic that it can hit come first. */
export function slotsByCover({ routes, setup: { map, rules } }, kind) {
  const { hits, levels } = rules.towers[kind];
  const paths = map.waves.flat().flatMap((group) => {
    const { flies } = traitsOf(rules, group.kind);
    return hits === (flies ? "ground" : "air") ? [] : exposedPieces(map, routes[group.route - 1], flies);
  });
  const covered = map.slots.map((at) => lengthInRange(paths, at, levels[0].range));
  return [...map.slots.keys()].sort((one, other) => covered[other] - covered[one]);
}

function commandOf(state, { kinds, slots, first, branch }, slotOrders) {
  const { towers, setup } = state;
  const tower = kinds[towers.length % kinds.length];
  const slot = slotOrders[slots === "map" ? "map" : tower].find((slot) =>
    towers.every((built) => built.slot !== slot),
  );
  const priceOf = (built) => gunOf(setup.rules, upgradeOf(built, branch)).price;
  const [cheapest] = towers
    .filter((built) => upgradeOf(built, branch))
    .sort((one, other) => priceOf(one) - priceOf(other));
  const build = slot !== undefined && { type: "build", slot, tower };
  const upgrade = cheapest && {
    type: "upgrade",
    slot: cheapest.slot,
    ...(cheapest.level === 3 && { branch }),
  };
  // One who upgrades first saves for it once the waves have begun, or they would only ever afford to build.
  const saves = first === "upgrade" && upgrade && state.wave > 0;
  const wanted = saves ? [upgrade] : first === "upgrade" ? [upgrade, build] : [build, upgrade];
  const command = wanted.find((command) => command && !reasonAgainst(state, command));
  return command ?? (state.wave === 0 ? { type: "call" } : undefined);
}

/** How each pattern ends. They share one match for as long as they give the same commands. */
export function playPatterns(setup, names) {
  const start = create(setup);
  const slotOrders = Object.fromEntries(TOWER_KINDS.map((kind) => [kind, slotsByCover(start, kind)]));
  slotOrders.map = [...setup.map.slots.keys()];
  const ends = new Map();

  const play = (state, patterns) => {
    for (let idleWith; state.outcome === "playing";) {
      if (state.money === idleWith) {
        playTurn(state, undefined);
        continue;
      }
      const choices = new Map();
      for (const pattern of patterns) {
        const code = orderCodes.encode(commandOf(state, pattern, slotOrders));
        if (!choices.get(code)?.push(pattern)) choices.set(code, [pattern]);
      }
      const [[code, same], ...others] = choices;
      for (const [code, patterns] of others) {
        const copy = copyOfState(state);
        playTurn(copy, orderCodes.decode(code));
        play(copy, patterns);
      }
      patterns = same;
      idleWith = code === 0 ? state.money : undefined;
      playTurn(state, orderCodes.decode(code));
    }
    for (const { name } of patterns)
      ends.set(name, { outcome: state.outcome, lives: state.lives, wave: state.wave });
  };
  if (names.length > 0) play(start, names.map(parse));
  return ends;
}

/** The maps of which no pattern may win more than half. Those that the fewest patterns win come first. */
export const PATTERN_PROOF = {
  normal: [16, 15, 12, 11, 14, 10, 9, 13],
  hard: [16, 15, 12, 11, 14, 10, 9, 13, 8, 6, 7, 4, 5, 3, 2],
};

/** The patterns that win at least `least` of those maps, and the maps. One that no longer can is not played on. */
export function patternsThatWin(least, difficulty, names) {
  const stages = PATTERN_PROOF[difficulty];
  const wins = new Map(names.map((name) => [name, []]));
  for (const [index, stage] of stages.entries()) {
    const ends = playPatterns(defenceSetup({ stage, difficulty, seed: 1 }), [...wins.keys()]);
    for (const [name, won] of wins) {
      if (ends.get(name).outcome === "won") won.push(stage);
      if (won.length + stages.length - index - 1 < least) wins.delete(name);
    }
  }
  return wins;
}
