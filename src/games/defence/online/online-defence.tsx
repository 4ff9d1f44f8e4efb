// The tower defence in a room. All of that loads with this file.
import type { OnlineGame } from "../../../engine/game/online-game.ts";
import type { RunScreens } from "../../../engine/game/run.ts";
import type { DefenceHost } from "../host.ts";
import type { OwnMaps } from "../library/own-maps.ts";
import type { DefenceTypes } from "../recording.ts";
import { colourOf } from "./markers.ts";
import { RoomChoices, SeatPicture } from "./room-choices.tsx";
import { defenceRoomRules } from "./room-rules.ts";
import { RoomRun } from "./room-run.ts";
import { roomScreens } from "./room-screens.tsx";
import type { RoomSettings } from "./settings.ts";

export function onlineDefence(host: DefenceHost, ownMaps: OwnMaps): OnlineGame<DefenceTypes, RoomSettings> {
  const { simulation, defaultSettings } = defenceRoomRules;
  let latest: RoomRun | undefined;
  return {
    simulation,
    seatingOf: (settings) => defenceRoomRules.seatingOf(settings),
    firstSettings: (stage = 1) => ({ ...defaultSettings, stage, difficulty: host.difficulty.value }),
    renderChoices: (props) => <RoomChoices {...props} {...{ host, ownMaps }} />,
    renderSeat: () => <SeatPicture />,
    lookOf: (_settings, seat) => ({ colour: colourOf(seat) }),
    runOf(place) {
      const screensOf = (): RunScreens => roomScreens(() => run, host);
      const run: RoomRun = new RoomRun({ ...host, screensOf }, place, latest);
      return (latest = run);
    },
  };
}
