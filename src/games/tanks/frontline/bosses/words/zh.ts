import type { bossHelp as english } from "./en.ts";

export const bossHelp: typeof english = {
  title: "首领",
  note: "每五关有一个首领。避开红色地面，射击发蓝光的部位。它瞄准基地时，命中一次就能打断。",
  ahead: (name) => `首领：${name}`,
  advice: {
    bulldozer: "会冲撞。闪到一旁，打它发光的背后。",
    scorpion: "会炮击。不停移动，再打它的正面。",
    aurora: "用光束横扫。散热时两侧会打开。",
    beetle: "会放出坦克。趁它休息时射击。",
    dreadnought: "用舷炮齐射。跟在它的船尾。",
    crucible: "会倾倒铁水。跟着护盾的缺口打。",
    spectre: "会隐身，再从某个标记下现身。",
  },
};
