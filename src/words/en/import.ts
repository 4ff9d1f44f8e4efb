export const stageFaults = {
  atLine: (line: number, cause: string) => `Line ${line}: ${cause}`,
  atColumn: (line: number, column: number, cause: string) => `Line ${line}, column ${column}: ${cause}`,
  tooLong: (length: number, most: number) =>
    `the text is ${length} characters long; a stage may have ${most}.`,
  moreAfter: (rows: number) => `there is more after the stage's ${rows} rows.`,
  endsEarly: (found: number, rows: number) => `the stage ends after ${found} rows; it needs ${rows}.`,
  unknownSymbol: (symbol: string, known: string) => `unknown symbol ${symbol}; use one of ${known}`,
  rowLength: (found: number, wanted: number) => `the row has ${found} symbols; it needs ${wanted}.`,
  notEnemies: (text: string, kinds: string) => `${text} is not a count and one of ${kinds}.`,
  enemyTotal: (total: number, wanted: number) => `the enemies add up to ${total}; a stage has ${wanted}.`,
  unknownNumber: (text: string) => `${text} is not a number from 0 to 7.`,
  rowNumbers: (found: number, wanted: number) => `the row has ${found} numbers; it needs ${wanted}.`,
  numberTotal: (found: number, wanted: number) => `there are ${found} numbers; a stage has ${wanted}.`,
  unknownBlock: (text: string) => `unknown block ${text}; use X, R, F, S, E, or B or T with a hex digit.`,
  rowBlocks: (found: number, wanted: number) => `the row has ${found} blocks; it needs ${wanted}.`,
  notJson: (text: string) => `this is not valid JSON, at ${text}.`,
  jsonEnds: "the JSON is cut short: its end is missing.",
  tooDeep: (most: number) => `the JSON is nested too deeply: the limit is ${most} levels.`,
  aList: "a list",
  text: "text",
  yesOrNo: "true or false",
  multiple: (step: number) => `a multiple of ${step}`,
  notNegative: "0 or more",
};

export const importFaults = {
  empty: "The file is empty.",
  unreadable: "The file could not be read. It may be a folder, or have been moved.",
  unknown: "This is not a stage in any format that the game reads.",
  notText: "This is not a stage, a zip or a sound. If it is text, save it again as UTF-8.",
  office: "This is an office document. Save it as CSV or as plain text.",
  romCutShort: "This .nes file is cut short: its end is missing.",
  romBanks: (banks: number) =>
    `This .nes file has ${banks} program banks, and Battle City has one. Tank 1990 and other games cannot be read.`,
  otherGame: "This .nes file is not Battle City, or its program was changed.",
  zipDamaged: "This zip is damaged or cut short.",
  entryDamaged: "This file is damaged in the zip.",
  encrypted: "This file is locked with a password. Unpack the zip first.",
  zipMethod: "This file is packed by a method other than Deflate. Unpack the zip first.",
  nested: "This is a zip inside a zip. Unpack the outer one first.",
  fileTooLarge: (megabytes: number) => `This file is too large: the limit is ${megabytes} MB.`,
  textTooLarge: (megabytes: number) =>
    `This is too large for a file of stages: the limit is ${megabytes} MB.`,
  allTooLarge: (megabytes: number) => `These files are too large: the limit is ${megabytes} MB unpacked.`,
  tooManyFiles: (most: number) => `There are too many files: the limit is ${most}.`,
  tooManyStages: (most: number) => `There are too many stages: the limit is ${most}.`,
  noStage: "There is no stage in this file.",
  noneOf: (files: number, first: string) => `No stage could be read. The first of ${files} faults: ${first}`,
};

/** What a file asks for and the game cannot honour. Columns and rows count from 0. */
export const importNotes = {
  baseElsewhere: (column: number, row: number) =>
    `The file has a base at column ${column}, row ${row}. Here it always stands at the bottom, in the middle.`,
  noBase: "The file has no base. Here one stands at the bottom, in the middle.",
  ruinedBase: "The file's base is destroyed. Here it starts whole.",
  onBase: "Terrain in the base's cells was cleared.",
  onWall: "The base's brick wall replaced other terrain.",
  onEntry: "Terrain that blocks a tank's entry is cleared when the stage starts.",
  enemyEntries: "The file has enemy entries of its own. Here they are the top corners and the top middle.",
  playerEntries: "The file has player entries of its own. Here they are on either side of the base.",
  partCells: (cells: number) => `Cells that were only partly filled are now whole: ${cells} in all.`,
  offField: (rectangles: number) =>
    `Rectangles that leave the field were cut at its edge: ${rectangles} in all.`,
  overlaps: "Different terrains share a cell. The later one in the file was kept.",
  oddBrick: (type: string) => `${type} became ordinary brick.`,
  carriers: (found: string, ours: string) =>
    `In the file, enemies ${found} bring power-ups. Here ${ours} do.`,
  noCarriers: (ours: string) => `In the file, no enemy brings a power-up. Here ${ours} do.`,
  noEnemies: "The file lists no enemies. The default mix is used.",
  fewEnemies: (found: number, wanted: number) =>
    `A stage has ${wanted} enemies, and the file ${found}. Their order repeats.`,
  manyEnemies: (found: number, wanted: number) =>
    `A stage has ${wanted} enemies, and the file ${found}. The last ones were left out.`,
  numbering:
    "The numbers round the base look like another game's. They were read as 1 brick, 2 steel, 3 sand, 4 water, 5 grass.",
  unread: (fields: string) => `These fields were not read: ${fields}.`,
  unreadLine: (line: string) => `This line was not read: ${line}.`,
  garbledName: "The name is not UTF-8 text, so some of its characters were lost.",
};
