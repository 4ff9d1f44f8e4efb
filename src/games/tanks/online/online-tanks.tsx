// The tank battle in a room, as a page plays it. It loads on demand.
import type { Display } from "../../../engine/display/display.ts";
import type { OnlineGame } from "../../../engine/game/online-game.ts";
import { today } from "../daily/days.ts";
import { importLaterModes } from "../load-later-modes.ts";
import { TANK_MODES } from "../play/modes.ts";
import type { RunMaker } from "../play/run-maker.ts";
import { tankRecording } from "../recording.ts";
import { SeatPortrait } from "../screens/seat-portrait.tsx";
import type { TankTypes } from "../sim/simulation.ts";
import { teamOf } from "../sim/versus/teams.ts";
import { loadRoundPicture } from "../versus/view/load.ts";
import { loadFrontlineParts } from "../view/frontline-parts.ts";
import { laterEasing } from "../view/later-easing.ts";
import { SEAT_LOOKS, TEAM_COLOURS } from "../view/seats.ts";
import { words } from "../words/versus.ts";
import { CorrectionEasing } from "./correction-easing.ts";
import { RoomChoices } from "./room-choices.tsx";
import { RoomRuns } from "./room-runs.ts";
import { builtInStagesOf, type RoomSettings, seatingOf } from "./settings.ts";

laterEasing.fill(CorrectionEasing);

/** The host may start any mode at any moment. If the server is lost, it goes on locally with nothing left to load. */
export function loadEveryMode(): Promise<unknown> {
  return Promise.all([
    importLaterModes(),
    loadFrontlineParts(),
    loadRoundPicture(),
    import("../frontline/campaign-screens.tsx"),
    ...TANK_MODES.map(({ load }) => load()),
  ]);
}

export function createOnlineTanks(maker: RunMaker, display: Display): OnlineGame<TankTypes, RoomSettings> {
  const runs = new RoomRuns(maker.needs, display);
  return {
    simulation: tankRecording,
    seatingOf,
    firstSettings(stage) {
      const mode = maker.modeName.peek();
      const { rules, difficulty } = maker.needs.settings.values;
      if (mode === "daily") return { mode, rules, difficulty, day: maker.fromAddress ?? today() };
      const isKnown = stage !== undefined && stage <= builtInStagesOf(mode).length;
      return { mode, rules, difficulty, ...(isKnown && { stage }) };
    },
    renderChoices: (props) => <RoomChoices {...props} library={maker.needs.library} />,
    lookOf({ mode }, seat) {
      const team = teamOf(seat);
      return mode === "versus"
        ? { colour: TEAM_COLOURS[team], team: words.teams[team] }
        : { colour: SEAT_LOOKS[seat]?.light ?? TEAM_COLOURS[team] };
    },
    renderSeat: ({ mode }, seat) => <SeatPortrait seat={mode === "versus" ? teamOf(seat) : seat} label="" />,
    runOf: (place) => runs.runOf(place),
  };
}
