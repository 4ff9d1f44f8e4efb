import type * as en from "../en/join.ts";

export const join: typeof en.join = {
  teams: ["金队，下方", "蓝队，上方"],
  free: "空位",
  getsBot: "空位，将由电脑补上。",
  waiting: "按开火键入座。",
  padAway: "请按一下它的按键。",
  addBot: "添加电脑",
  remove: "移除",
  leave: "离开",
  sit: "坐这里",
  toJoin: "加入请按 ",
  or: "或",
  onAPad: "（手柄）。",
  leaves: "离开座位。",
};
