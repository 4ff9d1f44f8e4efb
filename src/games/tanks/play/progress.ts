// How one stage of a run leads to the next.
import { numberedStage } from "../setup.ts";
import { type EnemyKind, enemyKindsOf, newestThreatOf, pointsOf, THREAT_KINDS } from "../sim/kinds.ts";
import { RULE_SETS, type Rules } from "../sim/rules.ts";
import { type Carried, type Player, tankOf, type TankSetup, type TankState } from "../sim/state.ts";
import { CAMPAIGN } from "../stages/campaign.ts";
import type { Stage } from "../stages/stage.ts";
import { type Party, peopleOf } from "./party.ts";

export interface Tally {
  /** `points` is for each kill; `kills` goes by seat. Threats share one row, under the newest's kind. */
  readonly rows: readonly {
    readonly kind: EnemyKind;
    readonly points: number;
    readonly kills: number[];
  }[];
  /** What else makes up each seat's score. A part that nobody has is left out. */
  readonly extras: readonly {
    readonly name: "earlier" | "boss" | "powerUps" | "bonus";
    readonly points: number[];
  }[];
}

/** Whether this is the last of the stages, in either round. */
export function endsRound(stageNumber: number, stages = CAMPAIGN): boolean {
  return stageNumber % stages.length === 0;
}

/** The stage whose terrain is played under this number, in either round. */
export function stageAt(stageNumber: number, stages = CAMPAIGN): Stage | undefined {
  return stages[(stageNumber - 1) % stages.length];
}

/** Whether a win here leads on to another stage. */
export function leadsOn({ stageNumber, rules }: TankState, stages = CAMPAIGN): boolean {
  return !endsRound(stageNumber, stages) || (rules.secondRound && stages.length > 1);
}

/** Whether every person is out for good, so that bots would go on alone. */
export function isLeftToBots({ players, rules }: TankState, playing: Party): boolean {
  const people = peopleOf(playing);
  const canBorrow = rules.borrowsLives && players.some(({ lives }) => lives > 1);
  return (
    rules.carriesLives &&
    !canBorrow &&
    people.length > 0 &&
    people.every((seat) => players[seat]?.lives === 0)
  );
}

/** Where a new run starts after this match: at the same stage, or at the first. Nothing, if the run goes on. */
export function restartAfter(
  setup: TankSetup,
  end: TankState,
  playing: Party,
  stages = CAMPAIGN,
): TankSetup | undefined {
  if (end.outcome === "lost" || isLeftToBots(end, playing)) return setup;
  return leadsOn(end, stages) ? undefined : firstSetup(setup, stages);
}

/** Whoever takes over a seat does not get its score, which must set no record, and does not start out of lives. */
export function withNewcomers(setup: TankSetup, isNew: (seat: number) => boolean): TankSetup {
  const players = setup.players.map((brought, seat) =>
    isNew(seat) ? { ...(brought.lives !== 0 && brought), score: 0 } : brought,
  );
  return { ...setup, players };
}

/** The stage after the one that ended in `end`, with all that the players bring to it. */
export function nextSetup(
  { rules, stageNumber, upgrades }: TankSetup,
  end: TankState,
  seed: number,
  stages = CAMPAIGN,
): TankSetup {
  const last = stages.length * (rules.secondRound ? 2 : 1);
  return {
    rules,
    seed,
    ...numberedStage(rules, stageNumber < last ? stageNumber + 1 : 1, end.players.length, stages),
    ...(upgrades && { upgrades }),
    players: end.players.map((player) => carriedBy(player, end)),
  };
}

function carriedBy(player: Player, end: TankState): Carried {
  const { score, lives, stars, extraLifeWon } = player;
  const boat = tankOf(end, player)?.boat;
  return end.rules.carriesLives ? { score, lives, stars, extraLifeWon, ...(boat && { boat }) } : { score };
}

/** The first stage again, once the last is won. Upgrades end with their run. */
export function firstSetup(
  { rules: present, upgrades, seed, players }: TankSetup,
  stages = CAMPAIGN,
): TankSetup {
  const isTable = ({ pressurePercent }: Rules): boolean => pressurePercent === present.pressurePercent;
  const rules = (upgrades && Object.values(RULE_SETS.frontline).find(isTable)) ?? present;
  return { rules, seed, players, ...numberedStage(rules, 1, players.length, stages) };
}

/** The same stage for this many seats. Those that are added bring nothing. */
export function setupForSeats(setup: TankSetup, seats: number, stages = CAMPAIGN): TankSetup {
  if (seats === setup.players.length) return setup;
  const plan =
    setup.plan && numberedStage(setup.rules, stages.length > 1 ? setup.stageNumber : 1, seats, stages).plan;
  const players = Array.from({ length: seats }, (_, seat) => setup.players[seat] ?? { score: 0 });
  return { ...setup, ...(plan && { plan }), players };
}

/** The same stage, with players who bring nothing. */
export function retrySetup(setup: TankSetup, seed: number): TankSetup {
  return { ...setup, seed, players: setup.players.map(() => ({ score: 0 })) };
}

export function tallyOf({ rules, roster, players }: TankState, brought: readonly Carried[]): Tally {
  const rowOf = (kind: EnemyKind, counted: readonly EnemyKind[]): Tally["rows"][number] => ({
    kind,
    points: pointsOf(rules, kind),
    kills: players.map(({ kills }) => counted.reduce((sum, each) => sum + (kills[each] ?? 0), 0)),
  });
  const rows = enemyKindsOf(rules).map((kind) => rowOf(kind, [kind]));
  // In survival, the last wave may lack the threats of earlier ones.
  const threat = newestThreatOf([...roster, ...players.flatMap(({ kills }) => Object.keys(kills))]);
  if (threat) rows.push(rowOf(threat, THREAT_KINDS));
  const earlier = brought.map(({ score }) => score);
  const powerUps = players.map(({ score, bonus, bossPoints = 0 }, seat) =>
    rows.reduce(
      (rest, { points, kills }) => rest - points * (kills[seat] ?? 0),
      score - bonus - bossPoints - (earlier[seat] ?? 0),
    ),
  );
  const extras: Tally["extras"] = [
    { name: "boss", points: players.map(({ bossPoints = 0 }) => bossPoints) },
    { name: "powerUps", points: powerUps },
    { name: "bonus", points: players.map(({ bonus }) => bonus) },
    { name: "earlier", points: earlier },
  ];
  return { rows, extras: extras.filter(({ points }) => points.some(Boolean)) };
}
