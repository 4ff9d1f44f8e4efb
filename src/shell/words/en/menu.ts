export const menu = {
  label: "Main menu",
  continue: "Continue",
  online: "Play online",
  replays: "Replays",
  exit: "Exit",
  goodbye: "Goodbye",
  thanks: "Thanks for playing. You can close this tab now.",
  backToMenu: "Back to menu",
};

export const savedGames = {
  title: "Saved games",
  empty: "No game is under way.",
  gone: "It has been finished or deleted in another tab.",
  retried: "Before Retry",
  note: "A game stays here until you finish it or delete it. Starting another never replaces it.",
};

export const play = {
  getReady: "Get ready",
  theGame: "the game",
  theSavedGame: "the saved game",
  padLeft: "A gamepad was disconnected.",
  soundLocked: "For sound, press a key or click.",
};

export const toolbar = {
  label: "Game controls",
  unpause: "Unpause",
  switchCamera: "Switch camera",
  mute: "Mute",
  unmute: "Unmute",
  fullScreen: "Full screen",
};
