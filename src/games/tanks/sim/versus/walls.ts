// The walls round the two bases: a shovel makes one steel, and in the end both crumble.
import { emptyCell } from "../combat/empty-cell.ts";
import type { TankEvent } from "../events.ts";
import { Cell, WHOLE_BRICK } from "../field.ts";
import { covers, isShovelDue, isShovelSteel } from "../rewards/shovel.ts";
import type { TankState } from "../state.ts";
import { CRUMBLE_TICK, FORTIFIED_TICKS, type Round } from "./round.ts";
import { type Team, TEAMS, WALLS } from "./teams.ts";

export function fortify(round: Round, team: Team): void {
  round.shovelTicks[team] = FORTIFIED_TICKS;
  round.wallToBuild[team] = [...WALLS[team]];
}

export function runWalls(state: TankState, round: Round, events: TankEvent[]): void {
  const { cells, pieces, tanks, tick } = state;
  if (tick === CRUMBLE_TICK) crumble(state, round, events);
  for (const team of TEAMS) {
    if (round.shovelTicks[team] > 0 && isShovelDue(--round.shovelTicks[team]))
      round.wallToBuild[team] = [...WALLS[team]];
    if (round.wallToBuild[team].length === 0) continue;
    round.wallToBuild[team] = round.wallToBuild[team].filter((index) => {
      if (tanks.some((tank) => covers(tank, index))) return true;
      cells[index] = isShovelSteel(round.shovelTicks[team]) ? Cell.steel : Cell.brick;
      pieces[index] = WHOLE_BRICK;
      return false;
    });
  }
}

function crumble(state: TankState, round: Round, events: TankEvent[]): void {
  events.push({ type: "wallsCrumbled", tick: state.tick });
  round.powerUps = round.powerUps.filter(({ kind }) => kind !== "shovel");
  for (const team of TEAMS) {
    round.shovelTicks[team] = 0;
    round.wallToBuild[team] = [];
    for (const index of WALLS[team]) emptyCell(state, index, team === 0 ? "up" : "down", events);
  }
}
