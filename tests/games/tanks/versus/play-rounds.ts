import { type TankOptions, tankSetup } from "../../../../src/games/tanks/setup.ts";
import { create } from "../../../../src/games/tanks/sim/create.ts";
import { step } from "../../../../src/games/tanks/sim/step.ts";
import { createVersusBot } from "../../../../src/games/tanks/versus/bot/bot.ts";

/** One round between bots, with a reaction time in ticks for each team. */
export function playRound(options: Omit<TankOptions, "mode">, reactions: readonly [number, number]) {
  const state = create(tankSetup({ ...options, mode: "versus" }));
  const bots = state.players.map((_, seat) => createVersusBot({ seat, reactionTicks: reactions[seat % 2] }));
  let ownGoal = false;
  while (!state.ending) {
    const before = state.bullets;
    const events = step(
      state,
      bots.map((bot) => bot(state)),
    );
    const ruined = events.find((event) => event.type === "baseRuined");
    // A base's own team fired all that was flying near it.
    if (ruined)
      ownGoal = ![
        ...before.map(({ seat }) => seat % 2),
        ...state.tanks
          .filter(({ id }) => events.some((event) => event.type === "fired" && event.tank === id))
          .map(({ team }) => team),
      ].some((team) => team !== ruined.team);
  }
  const kills = state.versus?.kills.reduce((sum, count) => sum + count) ?? 0;
  return { winner: state.versus?.winner ?? null, seconds: state.tick / 60, kills, ownGoal };
}

/** Goes round the arenas, with a new seed each time, until `count` rounds have been decided. */
export function playRounds(
  count: number,
  reactions: readonly [number, number],
  options: Partial<TankOptions> = {},
) {
  const rounds: ReturnType<typeof playRound>[] = [];
  const won = (team: number) => rounds.filter(({ winner }) => winner === team).length;
  for (let seed = 0; won(0) + won(1) < count && seed < 2 * count; seed++)
    rounds.push(playRound({ stage: 1 + (seed % 8), seed, ...options }, reactions));
  const seconds = rounds.map((round) => round.seconds).sort((one, other) => one - other);
  return {
    wins: [won(0), won(1)] as const,
    draws: rounds.length - won(0) - won(1),
    ownGoals: rounds.filter(({ ownGoal }) => ownGoal).length,
    killsARound: Math.round((10 * rounds.reduce((sum, { kills }) => sum + kills, 0)) / rounds.length) / 10,
    medianSeconds: Math.round(seconds[rounds.length >> 1] ?? 0),
    overThreeMinutes: seconds.filter((each) => each > 180).length,
  };
}
