export const replayFaults = {
  empty: "This is empty, not a replay.",
  foreign: "This is not a Brick & Steel replay.",
  cutShort: "This replay is cut short: its end is missing.",
  changed: "This replay is damaged: it was changed after it was saved.",
  damagedAt: (field: string) => `This replay is damaged, at ${field}.`,
  badSetup: "This replay is damaged: its stage or its rules make no sense.",
  newer: (version: number) =>
    `This replay is from a newer version of the game (format ${version}). Update to open it.`,
  unknownGame: (game: string) => `This is a replay of ${game}, a game that this version does not have.`,
  differs: (time: string) =>
    `This replay plays differently from how it was recorded, by ${time}. It may have been edited.`,
  fileTooLarge: (megabytes: number) => `This replay is too large: the limit is ${megabytes} MB as a file.`,
  unpacksTooLarge: (megabytes: number) => `This replay is too large: the limit is ${megabytes} MB unpacked.`,
  tooManyStages: (most: number) => `This replay is too long: the limit is ${most} stages.`,
  tooManyOrders: (most: number) => `This replay is too long: the limit is ${most} orders on a map.`,
  tooManyHours: (most: number) => `This replay is too long: the limit is ${most} hours of play.`,
};

export const mapFaults = {
  notUtf8: "The map is not UTF-8 text. Save it again as UTF-8.",
  notJson: (detail: string) => `The map is not valid JSON: ${detail}.`,
  tooLarge: (kilobytes: number) => `The map is too large: the limit is ${kilobytes} kB.`,
  theMap: "The map",
  missing: (field: string) => `${field} is missing.`,
  stray: (field: string) => `${field} does not belong: the manual lists the fields.`,
  mustBe: (field: string, wanted: string, found: string) => `${field} must be ${wanted}, not ${found}.`,
  number: (least: number, most: number) => `a number from ${least} to ${most}`,
  whole: (least: number, most: number) => `a whole number from ${least} to ${most}`,
  oneOf: (words: string) => `one of ${words}`,
  list: (least: number, most: number) => `a list of ${least} to ${most}`,
  text: (most: number) => `text of up to ${most} characters`,
  object: "an object",
  repeated: (field: string) => `${field} is the same as the waypoint before it.`,
  tooNear: (field: string, units: number, other: string) => `${field} is within ${units} units of ${other}.`,
  noRoute: (field: string, routes: number) => `${field} names a route that the map lacks: it has ${routes}.`,
  crowded: (field: string, enemies: number, most: number) =>
    `${field} has ${enemies} enemies; the limit is ${most}.`,
};
