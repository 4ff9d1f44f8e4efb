import { describe, expect, it } from "vitest";
import { chance, createRandom, pick } from "../../../../src/engine/core/random.ts";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { create } from "../../../../src/games/tanks/sim/create.ts";
import { DIRECTIONS, opposite } from "../../../../src/games/tanks/sim/direction.ts";
import { CELL, GRID, TANK } from "../../../../src/games/tanks/sim/field.ts";
import { RULE_SET_NAMES } from "../../../../src/games/tanks/sim/rules.ts";
import { type PlayerInput, tankOf, type TankState } from "../../../../src/games/tanks/sim/state.ts";
import { step } from "../../../../src/games/tanks/sim/step.ts";
import { createVersusBot } from "../../../../src/games/tanks/versus/bot/bot.ts";

const SIDE = GRID * CELL;

/** The round as one team sees it, from its own end. */
function seenBy(team: 0 | 1, state: TankState): string {
  const turn = <Item>(items: readonly Item[]) => (team ? items.toReversed() : items);
  const at = ({ x, y }: { x: number; y: number }, size = 0) =>
    team ? [SIDE - size - x, SIDE - size - y] : [x, y];
  const facing = (dir: (typeof DIRECTIONS)[number]) => (team ? opposite(dir) : dir);
  const quarters = (bits: number) =>
    team ? ((bits & 1) << 3) | ((bits & 2) << 1) | ((bits & 4) >> 1) | (bits >> 3) : bits;
  const { winner = null, powerUps = [], kills = [] } = state.versus ?? {};
  return JSON.stringify([
    turn(state.cells).join(""),
    turn(state.pieces).map(quarters).join(),
    state.players.map((_, index) => {
      const seat = index ^ team;
      const player = state.players[seat];
      const tank = player && tankOf(state, player);
      return [
        { ...player, tankId: 0 },
        kills[seat],
        tank && [at(tank, TANK), facing(tank.dir), tank.shieldTicks, tank.stunTicks, tank.boat],
        state.bullets
          .filter((bullet) => bullet.seat === seat)
          .map((bullet) => [at(bullet), facing(bullet.dir)]),
      ];
    }),
    powerUps.map((powerUp) => [powerUp.kind, at(powerUp)].join()).sort(),
    winner === null ? null : winner ^ team,
  ]);
}

const turned = ({ move, fire }: PlayerInput = {}): PlayerInput => ({ move: move && opposite(move), fire });

/** Bots bring the tanks together, and random presses make the odd cases. */
function roughPlayers(seed: number, players: number) {
  const random = createRandom(seed);
  const bots = Array.from({ length: players }, (_, seat) => createVersusBot({ seat, reactionTicks: 10 }));
  return (state: TankState) =>
    bots.map((bot) => {
      const input = bot(state);
      return chance(random, 15) ? { move: pick(random, DIRECTIONS), fire: input.fire } : input;
    });
}

describe.each(RULE_SET_NAMES)("under the %s rules", (rules) => {
  const start = (seed: number, players: 2 | 4) =>
    create(tankSetup({ mode: "versus", rules, players, seed, stage: 1 + (seed % 8) }));

  it("swapping the teams' inputs gives the same round, turned about", () => {
    for (const seed of [2, 5]) {
      const [one, other, play] = [start(seed, 4), start(seed, 4), roughPlayers(seed, 4)];
      while (one.outcome === "playing" && one.tick < 1000) {
        const inputs = play(one);
        step(one, inputs);
        step(
          other,
          inputs.map((_, seat) => turned(inputs[seat ^ 1])),
        );
        if (one.tick % 20 === 0) expect(seenBy(1, other)).toBe(seenBy(0, one));
        const overlap = one.tanks.some((a) =>
          one.tanks.some((b) => a !== b && Math.abs(a.x - b.x) < TANK && Math.abs(a.y - b.y) < TANK),
        );
        if (overlap) expect.fail(`Two tanks overlap at tick ${one.tick} of seed ${seed}.`);
      }
    }
  });

  it("teams that do the same, so that everything is a tie, stay level", () => {
    for (const seed of [0, 2]) {
      const [state, play] = [start(seed, 4), roughPlayers(seed, 4)];
      while (state.outcome === "playing" && state.tick < 1000) {
        const [first, , third] = play(state);
        step(state, [first, turned(first), third, turned(third)]);
        if (state.tick % 20 === 0) expect(seenBy(1, state)).toBe(seenBy(0, state));
      }
      expect(state.versus?.winner).toBeNull();
    }
  });
});
