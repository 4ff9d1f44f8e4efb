import type { VNode } from "preact";
import { ClipButtons } from "../../../../engine/game/clip-buttons.tsx";
import { LeaveButton } from "../../../../engine/game/leave-button.tsx";
import type { RunScreenProps } from "../../../../engine/game/run.ts";
import type { MatchLog } from "../../../../engine/runner/match-log.ts";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { ResultSheet } from "../../../../engine/ui/result-sheet.tsx";
import type { Seating } from "../../play/seating.ts";
import { placeOfStage } from "../../recording.ts";
import { ControlHints } from "../../screens/control-hints.tsx";
import { PadJoining } from "../../screens/pad-joining.tsx";
import { SeatName } from "../../screens/seat-name.tsx";
import type { TankTypes } from "../../sim/simulation.ts";
import type { TankSetup, TankState } from "../../sim/state.ts";
import { matchWinnerOf, type Round, ROUNDS_TO_WIN, winsOf } from "../../sim/versus/round.ts";
import { isRuined, rivalOf, type Team, teamOf, TEAMS } from "../../sim/versus/teams.ts";
import { words } from "../../words/versus.ts";
import { timePlayed } from "../clock.ts";
import { labelOfArena } from "../labels.ts";
import { matchTallyOf } from "../match.ts";
import "./round-screens.css";

/** What the screens need of a run. */
interface ShownRun {
  readonly log: MatchLog<TankTypes>;
  readonly seating: Seating;
  readonly round: Round;
  readonly record: string | undefined;
  begin(setup: TankSetup): void;
}

const CLASSES = ["gold-team", "blue-team"] as const;

export function RoundCurtain({ run }: { run: ShownRun }): VNode {
  const { state } = run.log;
  const { round, wins } = run.round.standing;
  return (
    <div>
      <p class="name">{labelOfArena(placeOfStage(state))}</p>
      <h2>{words.round(round)}</h2>
      <div class="teams">
        {TEAMS.map((team) => (
          <div key={team} class={CLASSES[team]}>
            <Standing team={team} round={run.round} />
            <p>
              {seatsOf(state, team).map((seat, nth) => [
                nth > 0 && " + ",
                <SeatName seating={run.seating} seat={seat} />,
              ])}{" "}
              <Icon name={team === 0 ? "down" : "up"} />
            </p>
          </div>
        ))}
      </div>
      <ControlHints
        run={run}
        goal={wins.includes(ROUNDS_TO_WIN - 1) ? words.matchPoint : words.goal(ROUNDS_TO_WIN)}
      />
      {run.log.position > 0 && (
        <PadJoining seating={run.seating} hasTeams onChange={() => run.begin(run.log.setup)} />
      )}
    </div>
  );
}

export function RoundResult({ run, purpose, actions }: RunScreenProps & { run: ShownRun }): VNode {
  const { round, log } = run;
  const { winner } = round;
  const isOver = matchWinnerOf(round) !== null;
  const title =
    winner === null ? words.draw : (isOver ? words.winsMatch : words.winsRound)(words.teams[winner]);
  return (
    <ResultSheet
      label={title}
      class="round-result"
      isCard={!isOver}
      buttons={
        <>
          <button class="primary" onClick={actions.next}>
            {isOver ? words.rematch : words.nextRound}
          </button>
          <ClipButtons actions={actions} endsRun={isOver} />
          <LeaveButton purpose={purpose} actions={actions} />
          <PadJoining seating={run.seating} hasTeams />
        </>
      }
    >
      <h2 class={winner === null ? undefined : CLASSES[winner]}>{title}</h2>
      <p class="how">{endingOf(log.state, round)}</p>
      <div class="teams">
        {TEAMS.map((team) => (
          <TeamTally key={team} team={team} run={run} />
        ))}
      </div>
      {isOver && purpose === "play" && run.record && <p class="how">{run.record}</p>}
    </ResultSheet>
  );
}

function Standing({ team, round }: { team: Team; round: Round }): VNode {
  const wins = winsOf(round)[team];
  return (
    <h3>
      {words.teams[team]}
      <span role="img" aria-label={`${wins} / ${ROUNDS_TO_WIN}`}>
        {Array.from({ length: ROUNDS_TO_WIN }, (_, nth) => (
          <span key={nth} class={nth < wins ? undefined : "unwon"}>
            <Icon name="star" />
          </span>
        ))}
      </span>
    </h3>
  );
}

function TeamTally({ team, run: { log, round, seating } }: { team: Team; run: ShownRun }): VNode {
  const isOver = matchWinnerOf(round) !== null;
  const { kills, losses } = isOver ? matchTallyOf(round) : round;
  return (
    <div class={CLASSES[team]}>
      <Standing team={team} round={round} />
      <table>
        <thead>
          <tr>
            <th scope="col">{isOver ? words.wholeMatch : words.round(round.standing.round)}</th>
            <th scope="col">{words.kills}</th>
            <th scope="col">{words.losses}</th>
          </tr>
        </thead>
        <tbody>
          {seatsOf(log.state, team).map((seat) => (
            <tr key={seat}>
              <th scope="row">
                <SeatName seating={seating} seat={seat} />
              </th>
              <td>{kills[seat]}</td>
              <td>{losses[seat]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function seatsOf({ players }: TankState, team: Team): number[] {
  return [...players.keys()].filter((seat) => teamOf(seat) === team);
}

function endingOf(state: TankState, { winner }: Round): string {
  if (winner !== null) return words.fellAfter(words.teams[rivalOf(winner)], timePlayed(state));
  return isRuined(state.cells, 0) ? words.bothFell : words.timeUp;
}
