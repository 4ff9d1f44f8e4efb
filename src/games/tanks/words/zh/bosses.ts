import type { bosses as english } from "../en/bosses.ts";

export const bosses: typeof english = {
  warning: "警告",
  siege: "击中它，保住基地",
  names: {
    bulldozer: "推土机",
    scorpion: "巨蝎",
    aurora: "极光",
    beetle: "甲虫",
    dreadnought: "无畏舰",
    crucible: "熔炉",
    spectre: "幽灵",
  },
};
