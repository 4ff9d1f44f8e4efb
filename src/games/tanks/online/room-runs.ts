import type { Display } from "../../../engine/display/display.ts";
import { hashOf } from "../../../engine/core/hash.ts";
import type { OnlineRun, RoomPlace } from "../../../engine/game/online-game.ts";
import { DailyRun } from "../daily/daily-run.tsx";
import { listOfPack } from "../library/listed-stages.ts";
import type { RunMaker } from "../play/run-maker.ts";
import { BORROWED_PACK } from "../play/saved-run.ts";
import type { Seating } from "../play/seating.ts";
import { CAMPAIGN_LIST, listOfOne, type StageList } from "../play/stage-list.ts";
import { TankRun } from "../play/tank-run.ts";
import type { TankEvent } from "../sim/events.ts";
import type { TankTypes } from "../sim/simulation.ts";
import { teamOf } from "../sim/versus/teams.ts";
import { SurvivalRun } from "../survival/survival-run.tsx";
import { VersusRun } from "../versus/versus-run.tsx";
import { fieldPoints } from "./field-points.ts";
import { roomSeating } from "./room-seating.ts";
import { type RoomSettings, stagesOf } from "./settings.ts";
import { votingScreens } from "./upgrade-vote.tsx";

export type TankPlace = RoomPlace<TankTypes, RoomSettings>;
type ModeRun = TankRun | VersusRun | SurvivalRun | DailyRun;

/** Gives each match of a room the run that its mode has offline, with the room's seating. */
export class RoomRuns {
  private readonly needs: RunMaker["needs"];
  private readonly display: Display;
  /** The record to beat is the one from before a run's first stage. */
  private last: { readonly place: TankPlace; readonly run: ModeRun } | undefined;

  constructor(needs: RunMaker["needs"], display: Display) {
    this.needs = needs;
    this.display = display;
  }

  runOf(place: TankPlace): OnlineRun {
    const seating = roomSeating(this.needs, place);
    const run = this.modeRunOf(place, seating);
    const watches = seating.ownSeats.length === 0;
    this.last = { place, run };
    return {
      presentation: run.presentation,
      log: run.log,
      runner: run.runner,
      isHeard: (event: TankEvent) => watches || !isRivalsAlarm(event, seating.ownSeats),
      screens: { ...run.screens, ...(watches && { Controls: () => null }) },
      again: () => run.again(),
      commentary: () => run.commentary(),
      result: () => run.result(),
      saveRecords: () => run.saveRecords(),
      continuation: () => run.continuation(),
      detailsForLocalPlay: () => (watches ? undefined : run.continuation().details),
      controllersOf: (seat) => seating.drivers.controllersOf(seat),
      ...fieldPoints(this.display, seating.runner),
    };
  }

  private modeRunOf(place: TankPlace, seating: Seating): ModeRun {
    const { needs, last } = this;
    const { mode, rules, difficulty } = place.settings;
    const isSameRun = last?.place.client === place.client && last.place.match.run === place.match.run;
    const earlier = isSameRun ? last.run : undefined;
    if (mode === "versus") return new VersusRun(needs, seating, difficulty);
    if (mode === "daily") return new DailyRun(needs, seating);
    if (mode === "survival")
      return new SurvivalRun(needs, seating, earlier instanceof SurvivalRun ? earlier.formerBest : undefined);
    return new TankRun(
      rules === "frontline" ? { ...needs, screensOf: (run) => votingScreens(run, needs, place) } : needs,
      seating,
      { rules, list: this.listOf(place.settings) },
      earlier instanceof TankRun ? earlier.highScore : undefined,
    );
  }

  /** Whoever has the same pack in "My stages" plays for its records. */
  private listOf(settings: RoomSettings): StageList {
    if (!settings.pack) return CAMPAIGN_LIST;
    const stages = stagesOf(settings);
    const [first] = stages;
    if (first && stages.length === 1) return listOfOne(first);
    const hash = hashOf(stages);
    const own = this.needs.library.packs
      .filter((pack) => pack.stages.length === stages.length)
      .map(listOfPack);
    return own.find((list) => hashOf(list.stages) === hash) ?? { id: BORROWED_PACK + hash, stages };
  }
}

function isRivalsAlarm(event: TankEvent, ownSeats: readonly number[]): boolean {
  return (
    event.type === "baseWallHit" && event.team !== undefined && !ownSeats.map(teamOf).includes(event.team)
  );
}
