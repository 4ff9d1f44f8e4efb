import { wantedValues } from "../../../../engine/words/zh/fields.ts";
import { inWords, type Wording } from "../../../../engine/words/wording.ts";
import type { ImportFault, StageLimitFault } from "../../import/faults.ts";
import type { ImportNote } from "../../import/imported-stage.ts";
import type * as en from "../en/import.ts";
import { stageFaults } from "./faults.ts";

export { atPosition } from "./faults.ts";

export const importFaults: Wording<ImportFault | StageLimitFault> = {
  ...stageFaults,
  empty: "文件为空。",
  unknownFormat: "这不是游戏能读取的关卡格式。",
  notText: "这不是关卡、zip 或声音。如果是文本，请重新保存为 UTF-8。",
  textTooLarge: ({ megabytes }) => `关卡文件太大：上限为 ${megabytes} MB。`,
  tooManyStages: ({ most }) => `关卡太多：上限为 ${most} 关。`,
  romCutShort: ".nes 文件不完整：缺少结尾。",
  romBanks: ({ banks }) =>
    `这个 .nes 文件有 ${banks} 个程序块，而 Battle City 只有一个。无法读取 Tank 1990 和其他游戏。`,
  otherGame: "这个 .nes 文件不是 Battle City，或其程序被改动过。",
  unknownNumber: ({ found, words }) =>
    `${found} 不是 0 至 7 的整数。需要图例来说明这些符号：${words.join(", ")}。`,
  unknownTiles: ({ words }) => `需要图例来说明这些图块：${words.join(", ")}。`,
  notXml: "此处不是有效的 XML。",
  notSquareTiles: "这张地图不是正交地图，游戏只能读取正交地图。",
  mapSize: ({ column, row }) => `地图为 ${column} x ${row} 个图块，关卡应为 13 x 13、26 x 26 或 52 x 52。`,
  layerDamaged: "有图层已损坏：图块数量与大小不符。",
  tileCompression: ({ found }) => `有图层使用 ${found} 压缩。请在 Tiled 中把图层格式设为 CSV。`,
  tooManyLayers: ({ most }) => `地图的图层太多：上限为 ${most} 层。`,
  levelMissing: ({ found }) => `这一关保存在 ${found} 中，请把它和项目一起导入。`,
  companion: "这是图块集或 LDtk 项目的一部分，请把它和地图或项目一起导入。",
  rowNumbers: ({ found, wanted }) => `这一行有 ${found} 个数，应为 ${wanted} 个。`,
  numberTotal: ({ found, wanted }) => `共有 ${found} 个数，一关应为 ${wanted} 个。`,
  unknownBlock: ({ found }) => `未知地块 ${found}，请使用 X、R、F、S、E，或 B、T 加一位十六进制数。`,
  rowBlocks: ({ found, wanted }) => `这一行有 ${found} 个地块，应为 ${wanted} 个。`,
  notJson: ({ found }) => `${found} 处不是有效的 JSON。`,
  jsonEnds: "JSON 不完整：缺少结尾。",
  tooDeep: ({ most }) => `JSON 嵌套太深：上限为 ${most} 层。`,
  missing: ({ field }) => `缺少 ${field}。`,
  mustBe: ({ field, wanted, found }) => `${field} 应为${inWords(wantedValues, wanted)}，而不是 ${found}。`,
};

export const importNotes: Wording<ImportNote> = {
  baseElsewhere: ({ column, row }) =>
    `文件中的基地在第 ${column} 列、第 ${row} 行。本游戏的基地总在底部正中。`,
  noBase: "文件中没有基地。本游戏的基地在底部正中。",
  ruinedBase: "文件中的基地已被摧毁。本游戏开局时基地完好。",
  onBase: "基地所在格的地形已清除。",
  onWall: "基地的砖墙取代了其他地形。",
  onEntry: "挡住坦克入口的地形会在开局时清除。",
  enemyEntries: "文件另设了敌人入口。本游戏的入口在顶部两角和正中。",
  playerEntries: "文件另设了玩家入口。本游戏的入口在基地两侧。",
  partCells: ({ count }) => `有 ${count} 格未填满，已补成整格。`,
  offField: ({ count }) => `有 ${count} 个矩形超出战场，已在边缘截断。`,
  overlaps: "不同地形占用同一格，已保留文件中靠后的一种。",
  oddBrick: ({ type }) => `${type} 已改为普通砖墙。`,
  carriers: ({ found, ours }) =>
    `文件中携带道具的是第 ${found.join(", ")} 辆。本游戏是第 ${ours.join(", ")} 辆。`,
  noCarriers: ({ ours }) => `文件中没有携带道具的敌人。本游戏是第 ${ours.join(", ")} 辆。`,
  noEnemies: "文件没有列出敌人，将使用默认组合。",
  fewEnemies: ({ found, wanted }) => `一关有 ${wanted} 辆敌人，文件中只有 ${found} 辆，将按顺序重复。`,
  manyEnemies: ({ found, wanted }) => `一关有 ${wanted} 辆敌人，文件中有 ${found} 辆，多出的已略去。`,
  numbering: "基地周围的数字像是其他游戏的编号。请核对图例。",
  unreadFields: ({ fields }) => `未读取这些字段：${fields.join(", ")}。`,
  unreadLine: ({ line }) => `未读取这一行：${line}。`,
  unknownWorld: ({ found, known }) =>
    `没有名为 ${found} 的世界，将使用默认世界。可用的世界：${known.join("、")}。`,
  noTileSet: ({ found }) => `缺少图块集 ${found}，请把它和地图一起导入。`,
  garbledName: "名称不是 UTF-8 文本，部分字符已丢失。",
};

export const legend: typeof en.legend = {
  title: "图例",
  known: "各符号的含义：",
  guessed: "文件没有说明符号的含义，以下图例只是推测，请对照预览图逐个核对。",
  missing: "图例不完整。请指定带问号的符号的含义，并核对其余符号。",
  symbol: (symbol) => `符号 ${symbol}`,
  meanings: {
    unknown: "？",
    empty: "空地",
    brick: "砖墙",
    steel: "钢墙",
    water: "水面",
    grass: "草丛",
    ice: "冰面",
    base: "基地",
  },
};

export const preview: typeof en.preview = {
  notReady: "每个符号都有含义后，才会保存这一关。",
};

export const formats: typeof en.formats = {
  text: "关卡文本",
  feichao: "feichao93 JSON",
  cattle: "cattle-bity JSON",
  integers: "符号网格",
  tiled: "Tiled 地图",
  ldtk: "LDtk 关卡",
  nes: "NES 镜像",
};
