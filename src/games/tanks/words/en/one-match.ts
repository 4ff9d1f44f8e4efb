export const oneMatch = {
  help: {
    survival:
      "Hold out against ever harder waves. The base's wall is mended after each, and every fifth has a boss.",
    daily:
      "Everyone gets the same stage and enemies today. Destroy them all as fast as you can, and share the result.",
  },
  holdOut: "Guard the base through as many waves as you can.",
  baseFellAfter: (time: string) => `The base fell after ${time}.`,
  lastTankFellAfter: (time: string) => `Your last tank fell after ${time}.`,
  newBestWave: (hasBots: boolean): string => (hasBots ? "New best wave with bots!" : "New best wave!"),
  daily: "Daily",
  gameOver: "Game over",
  destroyedOf: (count: number, all: number) => `${count} of ${all} destroyed`,
  points: (score: number) => `${score} points`,
  result: (day: string, stage: string, figures: string) => `${day}, ${stage}: ${figures}.`,
  line: (result: string) => `Brick & Steel ${result}`,
  newBest: (hasBots: boolean): string => (hasBots ? "New best with bots!" : "New best!"),
  lineLabel: "Your result and its link",
  copy: "Copy result",
  share: "Share",
  withoutReplay: "Without replay",
  copied: "Copied. Paste it into a chat.",
  notCopied: "The browser would not copy it. Copy it from the box.",
  tooLong: (length: number, most: number) => `It has ${length} characters, and some chats take only ${most}.`,
};
