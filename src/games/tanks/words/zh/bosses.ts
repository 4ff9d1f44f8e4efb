import type { bosses as english } from "../en/bosses.ts";

export const bosses: typeof english = {
  warning: "警告",
  siege: "击中它，保住基地",
  ahead: (name) => `首领：${name}。`,
  kinds: {
    bulldozer: ["推土机", "会冲撞。闪到一旁，打它的背后。"],
    scorpion: ["巨蝎", "会炮击。不停移动，再打它的正面。"],
    aurora: ["极光", "用光束横扫。散热时两侧会打开。"],
    beetle: ["母甲虫", "会放出坦克。趁它休息时射击。"],
    dreadnought: ["无畏舰", "用舷炮齐射。跟在它的船尾。"],
    crucible: ["熔炉", "会倾倒铁水。跟着护盾的缺口打。"],
    spectre: ["幽灵", "会隐身，再从某个标记下现身。"],
  },
};
