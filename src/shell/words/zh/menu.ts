import type * as en from "../en/menu.ts";

export const menu: typeof en.menu = {
  label: "主菜单",
  continue: "继续游戏",
  online: "联机游戏",
  replays: "回放",
  exit: "退出",
  goodbye: "再见",
  thanks: "感谢游玩，现在可以关闭此标签页了。",
  backToMenu: "返回菜单",
};

export const savedGames: typeof en.savedGames = {
  title: "存档",
  empty: "没有进行中的游戏。",
  gone: "它已在另一个标签页中结束或被删除。",
  retried: "重试之前",
  note: "存档会一直保留，直到游戏结束或被你删除。开始新游戏不会取代它。",
};

export const play: typeof en.play = {
  getReady: "准备",
  theGame: "游戏",
  theSavedGame: "存档",
  padLeft: "有一个手柄已断开。",
  soundLocked: "按键盘或点屏幕以开启声音。",
};

export const toolbar: typeof en.toolbar = {
  label: "游戏按钮",
  unpause: "取消暂停",
  switchCamera: "切换视角",
  mute: "静音",
  unmute: "取消静音",
  fullScreen: "全屏",
};
