import { pair } from "../../../../engine/words/pair.ts";

export const join = {
  teams: pair("Gold team, bottom", "Blue team, top"),
  free: "Free",
  getsBot: "Free. A bot will play.",
  waiting: "Press fire to take it.",
  padAway: "Press a button on it.",
  addBot: "Add a bot",
  remove: "Remove",
  leave: "Leave",
  sit: "Sit here",
  toJoin: "To join, press ",
  or: "or",
  onAPad: "on a gamepad.",
  leaves: "gives up a seat.",
};
