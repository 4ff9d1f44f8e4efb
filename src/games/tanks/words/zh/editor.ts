import type * as en from "../en/editor.ts";

export const editor: typeof en.editor = {
  field: "战场。用方向键移动光标，用开火键绘制。",
  terrain: "地形",
  stage: "关卡",
  sizes: { 1: "小格", 2: "大块" },
  mirrors: { off: "关", across: "左右", down: "上下", both: "四向" },
  noWorld: "默认",
  random: "随机",
  at: (column, row) => `第 ${column} 列，第 ${row} 行`,
  flaws: {
    unreachable: "有入口被钢墙或水面隔断。",
    exposed: "基地暴露在炮火之下。",
  },
  rescued: "未保存的关卡已放入“我的关卡”。",
  savedBeside: "这一关已在另一个标签页中修改，两个版本都已保存在“我的关卡”中。",
  enemiesNote: "先选种类，再点它的出场位置。带星号的会带来道具。街机规则按此顺序出场，标准规则则随机安排。",
  arrival: (number, kind) => `第 ${number} 个敌人：${kind}`,
  allAlike: (kind) => `全部设为${kind}`,
  hints: {
    keys: "拖动即可绘制，右键擦除。",
    touch: "在战场上拖动即可绘制。",
    pad: (paint, tools) => `按 ${paint} 绘制，按 ${tools} 在战场和工具间切换。`,
  },
};
