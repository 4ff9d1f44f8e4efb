import { wantedValues } from "../../../../engine/words/en/fields.ts";
import { inWords, type Wording } from "../../../../engine/words/wording.ts";
import type { ImportFault, StageLimitFault } from "../../import/faults.ts";
import type { ImportNote } from "../../import/imported-stage.ts";
import { stageFaults } from "./faults.ts";

export { atPosition } from "./faults.ts";

export const importFaults: Wording<ImportFault | StageLimitFault> = {
  ...stageFaults,
  empty: "The file is empty.",
  unknownFormat: "This is not a stage in any format that the game reads.",
  notText: "This is not a stage, a zip or a sound. If it is text, save it again as UTF-8.",
  textTooLarge: ({ megabytes }) => `This is too large for a file of stages: the limit is ${megabytes} MB.`,
  tooManyStages: ({ most }) => `There are too many stages: the limit is ${most}.`,
  romCutShort: "This .nes file is cut short: its end is missing.",
  romBanks: ({ banks }) =>
    `This .nes file has ${banks} program banks, and Battle City has one. Tank 1990 and other games cannot be read.`,
  otherGame: "This .nes file is not Battle City, or its program was changed.",
  unknownNumber: ({ found, words }) =>
    `${found} is not a number from 0 to 7. A legend must say what these symbols mean: ${words.join(", ")}.`,
  unknownTiles: ({ words }) => `A legend must say what these tiles mean: ${words.join(", ")}.`,
  notXml: "this is not valid XML.",
  notSquareTiles: "This map is not orthogonal. The game reads only maps of upright tiles.",
  mapSize: ({ column, row }) =>
    `The map is ${column} x ${row} tiles. A stage is 13 x 13, 26 x 26 or 52 x 52.`,
  layerDamaged: "A layer is damaged: it does not have one tile for each place.",
  tileCompression: ({ found }) =>
    `A layer is compressed with ${found}. In Tiled, set the tile layer format to CSV.`,
  tooManyLayers: ({ most }) => `The map has too many layers: the limit is ${most}.`,
  levelMissing: ({ found }) => `This level is saved in ${found}. Bring that file together with the project.`,
  companion: "This is a tile set, or a part of an LDtk project. Bring it together with its map or project.",
  rowNumbers: ({ found, wanted }) => `the row has ${found} numbers; it needs ${wanted}.`,
  numberTotal: ({ found, wanted }) => `there are ${found} numbers; a stage has ${wanted}.`,
  unknownBlock: ({ found }) => `unknown block ${found}; use X, R, F, S, E, or B or T with a hex digit.`,
  rowBlocks: ({ found, wanted }) => `the row has ${found} blocks; it needs ${wanted}.`,
  notJson: ({ found }) => `this is not valid JSON, at ${found}.`,
  jsonEnds: "the JSON is cut short: its end is missing.",
  tooDeep: ({ most }) => `the JSON is nested too deeply: the limit is ${most} levels.`,
  missing: ({ field }) => `${field} is missing.`,
  mustBe: ({ field, wanted, found }) => `${field} must be ${inWords(wantedValues, wanted)}, not ${found}.`,
};

export const importNotes: Wording<ImportNote> = {
  baseElsewhere: ({ column, row }) =>
    `The file has a base at column ${column}, row ${row}. Here it always stands at the bottom, in the middle.`,
  noBase: "The file has no base. Here one stands at the bottom, in the middle.",
  ruinedBase: "The file's base is destroyed. Here it starts whole.",
  onBase: "Terrain in the base's cells was cleared.",
  onWall: "The base's brick wall replaced other terrain.",
  onEntry: "Terrain that blocks a tank's entry is cleared when the stage starts.",
  enemyEntries: "The file has enemy entries of its own. Here they are the top corners and the top middle.",
  playerEntries: "The file has player entries of its own. Here they are on either side of the base.",
  partCells: ({ count }) => `Cells that were only partly filled are now whole: ${count} in all.`,
  offField: ({ count }) => `Rectangles that leave the field were cut at its edge: ${count} in all.`,
  overlaps: "Different terrains share a cell. The later one in the file was kept.",
  oddBrick: ({ type }) => `${type} became ordinary brick.`,
  carriers: ({ found, ours }) =>
    `In the file, enemies ${found.join(", ")} bring power-ups. Here ${ours.join(", ")} do.`,
  noCarriers: ({ ours }) => `In the file, no enemy brings a power-up. Here ${ours.join(", ")} do.`,
  noEnemies: "The file lists no enemies. The default mix is used.",
  fewEnemies: ({ found, wanted }) =>
    `A stage has ${wanted} enemies, and the file ${found}. Their order repeats.`,
  manyEnemies: ({ found, wanted }) =>
    `A stage has ${wanted} enemies, and the file ${found}. The last ones were left out.`,
  numbering: "The numbers round the base look like another game's. Check the legend.",
  unreadFields: ({ fields }) => `These fields were not read: ${fields.join(", ")}.`,
  unreadLine: ({ line }) => `This line was not read: ${line}.`,
  unknownWorld: ({ found, known }) =>
    `There is no world ${found}, so the stage gets the default one. The worlds are ${known.join(", ")}.`,
  noTileSet: ({ found }) => `The tile set ${found} is missing. Bring it together with the map.`,
  garbledName: "The name is not UTF-8 text, so some of its characters were lost.",
};

export const legend = {
  title: "Legend",
  known: "What each symbol means:",
  guessed:
    "The file does not say what its symbols mean, so this legend is assumed. Check each against the picture.",
  missing:
    "The legend is not complete. Say what each symbol with a question mark means, and check the others.",
  symbol: (symbol: string) => `Symbol ${symbol}`,
  meanings: {
    unknown: "?",
    empty: "Empty",
    brick: "Brick",
    steel: "Steel",
    water: "Water",
    grass: "Grass",
    ice: "Ice",
    base: "Base",
  },
};

export const preview = {
  notReady: "This stage is not kept until each of its symbols has a meaning.",
};

export const formats = {
  text: "Stage text",
  feichao: "feichao93 JSON",
  cattle: "cattle-bity JSON",
  integers: "Grid of symbols",
  tiled: "Tiled map",
  ldtk: "LDtk level",
  nes: "NES image",
};
