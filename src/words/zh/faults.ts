import type * as en from "../en/faults.ts";

export const replayFaults: typeof en.replayFaults = {
  empty: "内容为空，不是回放。",
  foreign: "这不是 Brick & Steel 的回放。",
  cutShort: "回放不完整：缺少结尾。",
  changed: "回放已损坏：保存后被改动过。",
  damagedAt: (field) => `回放已损坏（${field}）。`,
  badSetup: "回放已损坏：关卡或规则无效。",
  newer: (version) => `回放来自更新的版本（格式 ${version}），请更新游戏。`,
  unknownGame: (game) => `这是 ${game} 的回放，当前版本没有这个游戏。`,
  differs: (time) => `回放在 ${time} 前与录制时不一致，可能被编辑过。`,
  fileTooLarge: (megabytes) => `回放太大：文件上限为 ${megabytes} MB。`,
  unpacksTooLarge: (megabytes) => `回放太大：解压后上限为 ${megabytes} MB。`,
  tooManyStages: (most) => `回放太长：上限为 ${most} 关。`,
  tooManyOrders: (most) => `回放太长：每张地图上限为 ${most} 条指令。`,
  tooManyHours: (most) => `回放太长：上限为 ${most} 小时。`,
};

export const mapFaults: typeof en.mapFaults = {
  notUtf8: "地图不是 UTF-8 文本，请重新保存为 UTF-8。",
  notJson: (detail) => `地图不是有效的 JSON：${detail}。`,
  tooLarge: (kilobytes) => `地图太大：上限为 ${kilobytes} kB。`,
  theMap: "地图",
  missing: (field) => `缺少 ${field}。`,
  stray: (field) => `${field} 不是有效的字段，请参阅手册。`,
  mustBe: (field, wanted, found) => `${field} 应为${wanted}，而不是 ${found}。`,
  number: (least, most) => `${least} 至 ${most} 的数`,
  whole: (least, most) => `${least} 至 ${most} 的整数`,
  oneOf: (words) => `以下之一：${words}`,
  list: (least, most) => `${least} 至 ${most} 项的列表`,
  text: (most) => `不超过 ${most} 个字符的文本`,
  object: "对象",
  repeated: (field) => `${field} 与前一个路点相同。`,
  tooNear: (field, units, other) => `${field} 与 ${other} 的距离不足 ${units}。`,
  noRoute: (field, routes) => `${field} 指向不存在的路线：地图只有 ${routes} 条。`,
  crowded: (field, enemies, most) => `${field} 有 ${enemies} 个敌人，上限为 ${most}。`,
};
