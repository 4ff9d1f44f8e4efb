import { pair } from "../pair.ts";

export const mishaps = {
  crash: pair(
    "Something broke",
    "The game met an error, and has stopped. Go on, or reload if it comes back.",
  ),
  blind: pair(
    "Picture lost",
    "The browser took the graphics away. The game is paused until they return. If they do not, reload.",
  ),
  stalled: pair("Cannot load", "A part of the game did not arrive. Check your connection."),
  stalledAgain: pair(
    "Still cannot load",
    "If you are online, reload the page. Saved games, replays and drafts are kept.",
  ),
  notLoaded: "It did not arrive.",
  tryAgain: "Try again",
  reload: "Reload",
  goOn: "Go on",
};

export const updates = {
  ready: "A new version is ready.",
  update: "Update",
  otherTabs: "Close the game's other tabs and windows first.",
};
