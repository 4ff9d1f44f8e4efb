import type { Denial, Ending } from "../../../engine/net/refusal.ts";

const endings: Record<Ending, readonly [title: string, text: string]> = {
  full: [
    "Room full",
    "This room has no place left, not even to watch. Try again when someone has left, or make a new room.",
  ],
  locked: ["Room locked", "The host has locked this room. Ask them to unlock it, and then try again."],
  unknown: [
    "No such room",
    "The room has ended, or the code is wrong. Ask for a new link, or make a new room.",
  ],
  ended: ["Room ended", "This room has ended. Make a new room, and send its link."],
  idle: [
    "Room ended",
    "Nobody had played for a long time, so the room ended. Make a new room, and send its link.",
  ],
  otherVersion: [
    "Another version",
    "This page and the server have different versions of the game. Reload to get the server's version.",
  ],
  removed: ["Removed", "The host has removed you from this room. You can make a room of your own."],
  openElsewhere: [
    "Open in another tab",
    "Another tab has taken your place in this room. Play on there, take the place back, or join as a second player.",
  ],
  tooFast: [
    "Disconnected",
    "This page sent more messages than the server allows. Wait a moment, and try again.",
  ],
  tooSlow: [
    "Disconnected",
    "Your connection could not keep up with the room. Stop any large downloads, and try again.",
  ],
  tooLarge: [
    "Disconnected",
    "This page sent more than the server takes at once. Try again, and choose a smaller stage or pack.",
  ],
  badMessage: [
    "Disconnected",
    "The server did not understand this page. Reload, and you will be back in the room.",
  ],
  tooManyTries: [
    "Too many tries",
    "Too many wrong codes have come from your network. Check the link, wait a minute, and try again.",
  ],
  tooManyRooms: [
    "Too many rooms",
    "Your network has made as many rooms as the server allows. Join one of those, or try again later.",
  ],
  tooManyPlayers: [
    "Too many players",
    "As many players as the server allows have come from your network. Close any other tabs of the game, or try again when someone has left.",
  ],
  serverFull: ["Server full", "The server has no space for another room. Try again in a few minutes."],
  wrongOrigin: [
    "Wrong address",
    "The server does not take players from this address. Open the game at the server's own address.",
  ],
  serverStopping: [
    "Server stopped",
    "The server has been stopped, and its rooms with it. Make a new room when it is back.",
  ],
  serverGone: [
    "No connection",
    "The server does not answer, or no longer has this room. Check your connection, and try again.",
  ],
  noServer: [
    "Needs a server",
    "Online play needs a server, and this site has only the game's files. Everything else works here. To host rooms, start the game with npm start or brick-and-steel.",
  ],
};

const denials: Record<Denial, string> = {
  notHost: "Only the host can do that.",
  badSettings: "The server cannot play that. Choose another stage, pack or mode.",
  noFreeSeat: "There is no free seat.",
  tooHeavy:
    "This match has grown too large for the server, so the room is back in its lobby. Its replay is kept.",
  tooLong: "This run is as long as a replay can be, so the room is back in its lobby. Its replay is kept.",
};

export const online = {
  endings,
  denials,
  badCode: "That is not a room's code. A code has 8 letters and digits: ask for the link again.",
  /** Not "Player", whose number is that of a seat. */
  guest: (number: number) => `Guest ${number}`,
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  ways: {
    tryAgain: "Try again",
    newRoom: "New room",
    reload: "Reload",
    playHere: "Play here",
    secondPlayer: "Second player",
  },
  kept: "The match so far is kept, here and under Continue.",
  goOnLocally: "Go on with bots",
  goOnAlone: "Go on alone",
  menu: {
    label: "Menu",
    goesOn: "The match goes on.",
    botDrives: "The match goes on. The bot drives for you.",
    room: "Room",
    toLobby: "Back to lobby",
    leave: "Leave",
  },
  pause: {
    forAll: "Pause for all",
    resumeForAll: "Resume for all",
    takeBack: "Take vote back",
    agree: "Agree",
    count: (votes: number, needed: number) => `${votes} of ${needed}`,
    asked: (names: string, count: string) => `Vote to pause, ${count}: ${names}`,
    pausedBy: (names: string) => `Paused by ${names}.`,
    pausedForAll: "Paused for all",
    howToResume: (votes: number) =>
      votes === 1 ? "Any player can resume." : `It takes ${votes} players to resume.`,
    ready: (names: string, count: string) => `Ready: ${names} (${count})`,
  },
  next: {
    waitingFor: (names: string) => `Waiting for ${names}`,
    seconds: (seconds: number) => `${seconds} s`,
    playersDecide: "The players choose when to go on.",
    you: "you",
  },
  meanwhile: {
    match: "A match has begun in your room. Go back to join it.",
    lobby: "The room is back in its lobby.",
    roomClosed: "You are no longer in the room.",
  },
  confirm: {
    toLobby: ["Back to lobby?", "This ends the match for everyone. Its replay is kept."],
    leave: ["Leave the room?", "Your place is given up. The room goes on if anyone else is in it."],
  } as Record<"toLobby" | "leave", readonly [title: string, text: string]>,
};
