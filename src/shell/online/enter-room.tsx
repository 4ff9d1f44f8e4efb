// Online play loads with this file, when it is first wanted.
import type { Game } from "../../engine/game/game.ts";
import { readRoomCode } from "../../engine/net/room-code.ts";
import { t } from "../words/index.ts";
import type { OnlineNeeds } from "./needs.ts";
import { OnlineGames } from "./online-games.ts";
import { RoomStay, type StayNeeds } from "./room-stay.ts";
import { RoomScreens } from "./screens/room-screens.tsx";
import type { Destination } from "./visit.ts";
import { words } from "./words/index.ts";

interface Request {
  /** An address from the `?` on, whose `room` is "new" or a code. */
  readonly search: string;
  /** What a new room starts with. */
  readonly game?: Game;
  readonly stage?: number;
}

const render: StayNeeds["render"] = (stay, covered, screenProps) => (
  <RoomScreens key={stay} {...{ stay, covered, screenProps }} />
);

/** Leaves whatever is open for a room. */
export function enterRoom(needs: OnlineNeeds, { search, game, stage }: Request): void {
  const { navigation, games, notices, play } = needs;
  const onlineGames = new OnlineGames(games);
  const enterOther = (code = "new"): void => enterRoom(needs, { search: `?room=${code}` });
  const open = (destination: Destination): void =>
    play.leave({
      then: () => new RoomStay({ ...needs, onlineGames, enterOther, render }, destination, search).open(),
    });

  const room = new URLSearchParams(search).get("room") ?? "";
  const code = readRoomCode(room);
  const name = (game ?? games.menuGame ?? games.all[0])?.name ?? "";
  if (code) open({ code });
  else if (room.trim().toLowerCase() !== "new") notices.add(words.badCode);
  else
    navigation.whenLoaded(t.play.theGame, onlineGames.load(name), (loaded) =>
      open({ choice: { game: name, settings: loaded.firstSettings(stage) } }),
    );
}
