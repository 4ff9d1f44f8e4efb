// The tank battle as a server plays it.
import type { FinishedMatch, MatchRequest, RoomRules } from "../../../engine/net/room-rules.ts";
import { liveSource } from "../../../engine/runner/sources.ts";
import { createBot } from "../bot/bot.ts";
import { dailySetup } from "../daily/daily-setup.ts";
import { offerAfter, upgraded } from "../frontline/upgrades/upgrades.ts";
import "../later-modes.ts";
import { peopleOf, seatCountOf, seated } from "../play/party.ts";
import { endsRound, firstSetup, nextSetup, retrySetup, setupForSeats } from "../play/progress.ts";
import { tankRecording } from "../recording.ts";
import { tankSetup } from "../setup.ts";
import type { TankTypes } from "../sim/simulation.ts";
import type { TankSetup } from "../sim/state.ts";
import { FIRST_ROUND } from "../sim/versus/round.ts";
import { createBotAt } from "../versus/bot/strengths.ts";
import { nextRoundSetup, rematchSetup, withSeats } from "../versus/match.ts";
import { readRoomSettings, type RoomSettings, seatingOf, stagesOf } from "./settings.ts";

type Request = MatchRequest<RoomSettings>;
type Following = ReturnType<RoomRules<TankTypes>["setupAfter"]>;

const CURTAIN_MS = 2500;

export const tankRoomRules: RoomRules<TankTypes, RoomSettings> = {
  simulation: tankRecording,
  defaultSettings: { mode: "campaign", rules: "standard", difficulty: "normal" },
  readSettings: readRoomSettings,
  seatingOf,
  firstSetup: (request) => seated(chosenSetup(request), request.seats),
  setupAfter(request, finished) {
    const { setup, isNewRun } = following(request, finished);
    return { setup: seated(setup, request.seats), isNewRun };
  },
  curtainMs: () => CURTAIN_MS,
  createBot: ({ mode, difficulty }, _setup, seat) =>
    liveSource(mode === "versus" ? createBotAt(difficulty, seat) : createBot({ seat, reactionTicks: 12 })),
};

function chosenSetup({ settings, seats, seed }: Request): TankSetup {
  const { mode, rules, difficulty, stage, pack, day = "" } = settings;
  const players = seatCountOf(seats);
  if (mode === "daily") return tankSetup({ ...dailySetup(day), players });
  const options = { mode, rules, difficulty, players, seed, stage: stage ?? 1 };
  const stages = stagesOf(settings);
  if (mode !== "versus") return tankSetup(options, stages);
  if (pack) return tankSetup({ ...options, stage: stages[options.stage - 1] ?? 1 });
  return { ...tankSetup(options), ...(!stage && { standing: { ...FIRST_ROUND, rotates: true } }) };
}

function following(request: Request, { setup, state, choice }: FinishedMatch<TankTypes>): Following {
  const { settings, seats, seed } = request;
  if (state.versus) {
    const round = nextRoundSetup(setup, state.versus, seed);
    return { setup: withSeats(round ?? rematchSetup(setup, seed), seats.length), isNewRun: !round };
  }
  if (settings.mode !== "campaign") return { setup: chosenSetup(request), isNewRun: true };
  const stages = stagesOf(settings);
  const afresh = (from: TankSetup): Following => ({
    setup: retrySetup(setupForSeats(from, seats.length, stages), seed),
    isNewRun: true,
  });
  if (state.outcome === "lost" || peopleOf(seats).length === 0) return afresh(setup);
  if (endsRound(state.stageNumber, stages) && !(state.rules.secondRound && stages.length > 1))
    return afresh(firstSetup(setup, stages));
  const next = setupForSeats(nextSetup(setup, state, seed, stages), seats.length, stages);
  const offer = state.plan ? offerAfter(setup) : [];
  const upgrade = offer.find((name) => name === choice) ?? offer[0];
  return { setup: upgrade ? upgraded(next, upgrade) : next, isNewRun: false };
}
