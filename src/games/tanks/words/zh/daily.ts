import type * as english from "../en/daily.ts";

export const survival: typeof english.survival = {
  wave: (number) => `第 ${number} 波`,
  waveWithBots: (number) => `带电脑队友第 ${number} 波`,
  best: (wave, hasBots) => `${hasBots ? "带电脑队友" : ""}最高第 ${wave} 波`,
  notPlayed: "尚未挑战",
  panel: "波次",
  cleared: (wave) => `第 ${wave} 波\n已击退`,
  coming: (wave) => `第 ${wave} 波`,
  boss: (name) => `首领：${name}`,
  newThreat: (name) => `新威胁：${name}`,
};

export const daily: typeof english.daily = {
  stageOf: (day) => `每日关卡 ${day}`,
  clearedIn: (time) => `用时 ${time} 过关`,
  destroyed: (count) => `击毁 ${count} 辆`,
  best: (result, hasBots) => `${hasBots ? "带电脑队友" : ""}最佳：${result}`,
  aDate: "真实存在的日期（格式为 YYYY-MM-DD）",
  playThisDay: "挑战这一天",
  panel: "每日",
};
