import { pair } from "../../../../../engine/words/pair.ts";

export const bot = {
  title: "Let the bot try",
  bot: "Bot",
  goesOn: "The bot is trying plans on each difficulty. It goes on if you go back, until you change the map.",
  stopped: "The bot was stopped before it had an answer.",
  stale: "The map has changed since the bot tried it.",
  again: "Try again",
  playing: "Playing…",
  notTried: "Not tried yet",
  won: (lives: number, all: number) => `Won, with ${lives} of ${all} ${all === 1 ? "life" : "lives"}`,
  lost: (wave: number, waves: number) => `Fell in wave ${wave} of ${waves}`,
  undecided: (wave: number, waves: number) => `Ran out of time in wave ${wave} of ${waves}`,
  watch: "Watch",
  theMatch: "the bot's match",
  hardness: {
    easy: pair("Gentle", "It can be won. A beginner's plan wins on Normal."),
    medium: pair("Fair", "It can be won. On Normal a beginner's plan fails, and a good one loses no life."),
    hard: pair("Tough", "It can be won. On Normal even the bot's best plan loses lives."),
    veryHard: pair("Very tough", "The bot won on Easy, but not on Normal."),
    unbeaten: pair("Unbeaten", "The bot found no way to win. Try more money or slots, or weaker waves."),
    unknown: pair("Unknown", "The map is too large for the bot to finish."),
  },
  noProof: "A win proves that the map can be won. A loss is no proof: a person may find a better plan.",
};
