export * from "./screens.ts";
export * from "./games.ts";
export * from "./clips.ts";
export * from "./faults.ts";
export * from "./import.ts";

export const locale = "zh-CN";

export const names = new Map([
  ["Colonnade", "柱廊"],
  ["Millpond", "磨坊池"],
  ["Dune Run", "沙丘疾行"],
  ["Citadel", "要塞"],
  ["Two Bridges", "双桥"],
  ["First Watch", "初次守望"],
  ["Cider Lane", "果园小路"],
  ["Switchback", "之字坡"],
  ["Twin Fords", "双渡口"],
  ["Cold Coil", "寒冰盘道"],
  ["Gull Harbour", "海鸥港"],
  ["Fen Cross", "沼泽路口"],
  ["Caldera", "火山口"],
  ["Own map", "自制地图"],
]);
