import { loadChunk } from "../../../engine/browser/load-chunk.ts";
import type { Continuation, Run, RunScreens } from "../../../engine/game/run.ts";
import { MatchLog } from "../../../engine/runner/match-log.ts";
import type { Runner } from "../../../engine/runner/runner.ts";
import type { Choices, LoadedMode, ModeNeeds } from "../play/mode.ts";
import { type Party, seatCountOf, seated } from "../play/party.ts";
import { hasPlayed, LocalSeating, type Seating } from "../play/seating.ts";
import { tankPresentation } from "../presentation.ts";
import { placeOfStage, tankRecording } from "../recording.ts";
import { tankSetup } from "../setup.ts";
import { DIFFICULTIES, type Difficulty, ruleSetOf } from "../sim/rules.ts";
import type { TankTypes } from "../sim/simulation.ts";
import type { TankSetup } from "../sim/state.ts";
import { matchWinnerOf, type Round, ROUNDS_TO_WIN, winsOf } from "../sim/versus/round.ts";
import { teamOf } from "../sim/versus/teams.ts";
import { CAMPAIGN } from "../stages/campaign.ts";
import type { Stage } from "../stages/stage.ts";
import { t } from "../words/index.ts";
import { words } from "../words/versus.ts";
import { ARENAS } from "./arenas.ts";
import { createBotAt } from "./bot/strengths.ts";
import { labelOfWins } from "./labels.ts";
import { inTurns, nextRoundSetup, rematchSetup, restartSetup, withSeats } from "./match.ts";
import { RoundCurtain, RoundResult } from "./screens/round-screens.tsx";
import { loadRoundPicture } from "./view/load.ts";
import { countWin, matchesWon } from "./wins.ts";

export const start: LoadedMode["start"] = async (needs, choices) => {
  await loadChunk(loadRoundPicture);
  const { party, rules, difficulty } = choices;
  const options = { rules, difficulty, players: seatCountOf(party), seed: needs.newSeed() };
  const setup = chosenArena(needs, choices, (stage) => tankSetup({ ...options, mode: "versus", stage }));
  return localRun(needs, new MatchLog(tankRecording, seated(setup, party)), party, difficulty);
};

export const resume: LoadedMode["resume"] = async (needs, log, { party, own }) => {
  await loadChunk(loadRoundPicture);
  const difficulty = DIFFICULTIES.find((each) => each === own) ?? needs.settings.values.difficulty;
  return localRun(needs, log, party, difficulty);
};

function localRun(
  needs: ModeNeeds,
  log: MatchLog<TankTypes>,
  party: Party,
  difficulty: Difficulty,
): VersusRun {
  return new VersusRun(
    needs,
    new LocalSeating(needs, log, party, (seat) => createBotAt(difficulty, seat)),
    difficulty,
  );
}

/** With no choice, the arenas take turns, from a later one with each match that has been played. */
function chosenArena(
  { records, notices }: ModeNeeds,
  { stage, list, party, difficulty }: Choices,
  setupFor: (arena: Stage | number) => TankSetup,
): TankSetup {
  const listed = list?.stages[(stage ?? 1) - 1];
  // A stage of the campaign keeps its number, which gives it its world.
  if (listed) return { ...setupFor(listed), stageNumber: Math.max(CAMPAIGN.indexOf(listed) + 1, 1) };
  if (stage !== undefined && stage <= ARENAS.length) return setupFor(stage);
  if (stage !== undefined) notices.add(words.noSuchArena(stage, ARENAS.length));
  const [gold, blue] = matchesWon(records, party, difficulty);
  const first = 1 + (((gold + blue) * ROUNDS_TO_WIN) % ARENAS.length);
  return inTurns(setupFor(first));
}

/** A match: rounds, until a team has won three. */
export class VersusRun implements Run {
  readonly presentation = tankPresentation;
  readonly log: MatchLog<TankTypes>;
  readonly runner: Runner<TankTypes>;
  readonly seating: Seating;
  readonly screens: RunScreens = {
    Curtain: () => <RoundCurtain run={this} />,
    Result: (props) => <RoundResult {...props} run={this} />,
  };
  readonly needs: ModeNeeds;
  private readonly difficulty: Difficulty;
  private isCounted: boolean;

  constructor(needs: ModeNeeds, seating: Seating, difficulty: Difficulty) {
    this.needs = needs;
    this.log = seating.log;
    this.difficulty = difficulty;
    this.seating = seating;
    this.runner = seating.runner;
    // Somebody who comes back to a room's result has had it counted.
    this.isCounted = this.log.state.outcome !== "playing" && matchWinnerOf(this.round) !== null;
  }

  get party(): Party {
    return this.seating.drivers.party;
  }

  get round(): Round {
    const { versus } = this.log.state;
    if (!versus) throw new TypeError("This match is not a round of versus.");
    return versus;
  }

  /** The matches won so far by those who play now. */
  get record(): string | undefined {
    if (this.seating.ownSeats.length === 0) return undefined;
    return labelOfWins(this.needs.records, { party: this.seating.playing, difficulty: this.difficulty });
  }

  /** Whether the people at this machine have all been beaten in this round. */
  get isLost(): boolean {
    const [{ winner }, teams] = [this.round, this.seating.ownSeats.map(teamOf)];
    return winner !== null && teams.length > 0 && !teams.includes(winner);
  }

  commentary(): string {
    const { round } = this;
    return words.round(round.standing.round) + t.common.comma + t.versus.rounds(...winsOf(round));
  }

  result(): { name: string; sound: string } {
    if (matchWinnerOf(this.round) !== null)
      return { name: "matchOver", sound: this.isLost ? "game-over" : "victory" };
    return { name: "roundOver", sound: this.isLost || this.round.winner === null ? "round-lost" : "win" };
  }

  next(): Run {
    const { setup } = this.log;
    const seed = this.needs.newSeed();
    const next = nextRoundSetup(setup, this.round, seed);
    if (!next) return this.afresh(rematchSetup(setup, seed));
    this.begin(next);
    return this;
  }

  /** Goes on to a round with all who have joined. */
  begin(setup: TankSetup): void {
    this.seating.begin?.(withSeats(setup, this.party.length));
  }

  again(): Run {
    return this.afresh(restartSetup(this.log.setup, this.needs.newSeed()));
  }

  saveRecords(): void {
    const winner = matchWinnerOf(this.round);
    if (winner === null || this.log.state.outcome === "playing" || this.isCounted) return;
    this.isCounted = true;
    if (hasPlayed(this.seating)) countWin(this.needs.records, this.seating.playing, this.difficulty, winner);
  }

  continuation(): Continuation {
    const { setup, state } = this.log;
    const coming = state.outcome === "playing" ? setup : nextRoundSetup(setup, this.round, setup.seed);
    return {
      finished: !coming,
      place: { ...placeOfStage(coming ?? setup), kind: "versus" },
      details: { party: this.party, rules: ruleSetOf(setup.rules), own: this.difficulty },
    };
  }

  private afresh(setup: TankSetup): VersusRun {
    const { needs, log, party, difficulty } = this;
    return localRun(needs, log.another(seated(withSeats(setup, party.length), party)), party, difficulty);
  }
}
