import { pair } from "../../../../engine/words/pair.ts";

export const versus = {
  teams: pair("Gold", "Blue"),
  round: (number: number) => `Round ${number}`,
  matchPoint: "Match point",
  goal: (rounds: number) => `Ruin the other base, and guard your own. First to ${rounds} rounds wins.`,
  winsRound: (team: string) => `${team} wins the round`,
  winsMatch: (team: string) => `${team} wins!`,
  draw: "Draw",
  fellAfter: (team: string, time: string) => `${team}'s base fell after ${time}.`,
  bothFell: "Both bases fell at once.",
  timeUp: "Time is up, and both bases stand.",
  kills: "Kills",
  losses: "Lost",
  nextRound: "Next round",
  rematch: "Rematch",
  noSuchArena: (number: number, count: number) => `There is no arena ${number}. They are 1 to ${count}.`,
  page: {
    rules:
      "Two teams, and a base at each end. Tanks come back without limit. After 3 minutes both walls crumble, and at 5 it is a draw.",
    inTurn: "All in turn",
    inTurnNote: "A new arena each round",
    own: "Your stages as arenas",
    ownNote: "The lower half of a stage is turned round to make the upper half.",
    noneOwn: "Any stage that you draw or import appears here.",
  },
  hud: {
    teams: pair("GOLD", "BLUE"),
    round: "ROUND",
    crumblesIn: (seconds: number) => `WALLS FALL IN ${seconds}`,
    crumbled: "THE WALLS ARE DOWN!",
    drawIn: (seconds: number) => `DRAW IN ${seconds}`,
    winsRound: (team: string) => `${team} WINS\nTHE ROUND`,
    winsMatch: (team: string) => `${team} WINS\nTHE MATCH`,
    draw: "DRAW",
  },
};
