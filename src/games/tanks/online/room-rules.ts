// The tank battle as a server plays it.
import type { FinishedMatch, MatchRequest, RoomRules } from "../../../engine/net/room-rules.ts";
import { liveSource } from "../../../engine/runner/sources.ts";
import { createTeammate } from "../bot/teammate.ts";
import { dailySetup } from "../daily/daily-setup.ts";
import { firstMetIn } from "../frontline/threats/first-meeting.ts";
import { offerAfter, upgraded } from "../frontline/upgrades/upgrades.ts";
import "../later-modes.ts";
import { type Party, seatCountOf, seated } from "../play/party.ts";
import {
  leadsOn,
  nextSetup,
  restartAfter,
  retrySetup,
  setupForSeats,
  withNewcomers,
} from "../play/progress.ts";
import { tankRecording } from "../recording.ts";
import { tankSetup } from "../setup.ts";
import { bossKindOf } from "../sim/bosses/arrival.ts";
import { isBot } from "../sim/seats.ts";
import type { TankTypes } from "../sim/simulation.ts";
import type { TankSetup, TankState } from "../sim/state.ts";
import { teamOf } from "../sim/versus/teams.ts";
import { createBotAt } from "../versus/bot/strengths.ts";
import { inTurns, nextRoundSetup, rematchSetup, withSeats } from "../versus/match.ts";
import { readRoomSettings, type RoomSettings, seatingOf, stagesOf } from "./settings.ts";

type Request = MatchRequest<RoomSettings>;
type Finished = FinishedMatch<TankTypes>;
type Following = ReturnType<RoomRules<TankTypes>["setupAfter"]>;

/** Longer than offline, since the news of a match takes time to arrive. */
const CURTAIN_MS = 2500;
const READING_MS = 5500;
/** From the first vote on an upgrade to the next stage. */
const UPGRADE_VOTE_MS = 15_000;

export const tankRoomRules: RoomRules<TankTypes, RoomSettings> = {
  simulation: tankRecording,
  defaultSettings: { mode: "campaign", rules: "standard", difficulty: "normal" },
  readSettings: readRoomSettings,
  seatingOf,
  teamOf: ({ mode }, seat) => (mode === "versus" ? teamOf(seat) : undefined),
  firstSetup: (request) => seated(chosenSetup(request), request.seats),
  setupAfter(request, finished) {
    const { setup, isNewRun } = following(request, finished);
    return { setup: seated(setup, request.seats), isNewRun };
  },
  curtainMs: (state, last) => (hasMoreToRead(state) && !isRetry(state, last) ? READING_MS : CURTAIN_MS),
  voteMs: (settings, state) => (offersUpgrade(settings, state) ? UPGRADE_VOTE_MS : undefined),
  scoreOf: ({ players }, seat) => players[seat]?.score ?? 0,
  createBot: ({ mode, difficulty }, _setup, seat) =>
    liveSource(mode === "versus" ? createBotAt(difficulty, seat) : createTeammate(seat)),
};

function chosenSetup({ settings, seats, seed }: Request): TankSetup {
  const { mode, rules, difficulty, stage, pack, day = "" } = settings;
  const players = seatCountOf(seats);
  if (mode === "daily") return tankSetup({ ...dailySetup(day), players });
  const options = { mode, rules, difficulty, players, seed, stage: stage ?? 1 };
  const stages = stagesOf(settings);
  if (mode !== "versus") return tankSetup(options, stages);
  if (pack) return tankSetup({ ...options, stage: stages[options.stage - 1] ?? 1 });
  return stage ? tankSetup(options) : inTurns(tankSetup(options));
}

function following(request: Request, finished: Finished): Following {
  const { settings, seats, seed } = request;
  const { setup, state } = finished;
  if (settings.mode === "campaign") return followingStage(request, finished);
  if (!state.versus) return { setup: chosenSetup(request), isNewRun: true };
  const round = nextRoundSetup(setup, state.versus, seed);
  return { setup: withSeats(round ?? rematchSetup(setup, seed), seats.length), isNewRun: !round };
}

function followingStage({ settings, seats, seed }: Request, finished: Finished): Following {
  const { setup, state, choice, newcomers } = finished;
  const stages = stagesOf(settings);
  // The tank of someone who has left is no reason to go on, for those who are out.
  const playing: Party = state.players.map((_, seat) =>
    isBot(state, seat) ? "bot" : (seats[seat] ?? "bot"),
  );
  const restart = restartAfter(setup, state, playing, stages);
  if (restart)
    return { setup: retrySetup(setupForSeats(restart, seats.length, stages), seed), isNewRun: true };

  const carried = withNewcomers(nextSetup(setup, state, seed, stages), (seat) => newcomers.includes(seat));
  const next = setupForSeats(carried, seats.length, stages);
  const offer = state.plan ? offerAfter(setup) : [];
  const upgrade = offer.find((name) => name === choice) ?? offer[0];
  return { setup: upgrade ? upgraded(next, upgrade) : next, isNewRun: false };
}

function offersUpgrade(settings: RoomSettings, state: TankState): boolean {
  return (
    settings.mode === "campaign" &&
    state.outcome === "won" &&
    !!state.plan &&
    leadsOn(state, stagesOf(settings))
  );
}

/** The day's threats, or a threat or boss that is introduced. */
function hasMoreToRead(state: TankState): boolean {
  if (!state.plan || state.waves) return false;
  return (state.day ?? bossKindOf(state) ?? firstMetIn(state)) !== undefined;
}

function isRetry({ stageNumber }: TankState, last: TankState | undefined): boolean {
  return stageNumber === last?.stageNumber;
}
