import type * as en from "./en.ts";

export const bot: typeof en.bot = {
  title: "让电脑试玩",
  bot: "电脑",
  goesOn: "电脑正在各个难度下尝试不同的打法。返回后它会继续，直到你修改地图。",
  stopped: "电脑还没得出结果就被停止了。",
  stale: "电脑试玩之后，地图已被修改。",
  again: "再试一次",
  playing: "正在试玩…",
  notTried: "尚未试玩",
  won: (lives, all) => `获胜，剩余生命 ${lives}/${all}`,
  lost: (wave, waves) => `在第 ${wave}/${waves} 波失守`,
  undecided: (wave, waves) => `到第 ${wave}/${waves} 波时用完了时间`,
  watch: "观看",
  theMatch: "电脑的对局",
  hardness: {
    easy: ["轻松", "可以获胜。普通难度下，新手的打法就能赢。"],
    medium: ["适中", "可以获胜。普通难度下新手的打法会输，好的打法则不损失生命。"],
    hard: ["艰难", "可以获胜。普通难度下，电脑最好的打法也会损失生命。"],
    veryHard: ["极难", "电脑赢了简单难度，但没能赢普通难度。"],
    unbeaten: ["未能获胜", "电脑没有找到获胜的办法。试试增加金钱或塔位，或者减弱波次。"],
    unknown: ["无法判断", "地图太大，电脑没能打完。"],
  },
  noProof: "电脑获胜，证明这张地图能赢。电脑失败却不能证明赢不了：玩家也许能找到更好的打法。",
};
