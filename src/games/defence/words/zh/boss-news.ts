import type * as en from "../en/boss-news.ts";

export const bossNews: typeof en.bossNews = {
  warning: "警告",
  phase: (phase) => `第${phase}阶段`,
  lands: "迫降",
  shields: "护盾",
  launches: "护卫",
  charges: "冲锋",
  jams: "干扰",
  adapts: "适应伤害",
};
