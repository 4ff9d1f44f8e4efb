import type * as en from "../en/play.ts";

export const menu: typeof en.menu = {
  title: "坦克大战",
  start: "开始",
  rules: "规则",
  ruleSets: {
    standard: ["标准", "坦克更快，每关都有三条生命。"],
    arcade: ["街机", "重现 1985：道具、星级和冰面。"],
    frontline: ["前线", "新的威胁、首领和升级。"],
  },
  players: "玩家",
  secondPlayerNeeds: "玩家 2 需要手柄或键盘。",
  highScore: (points) => `最高分 ${points}`,
};

export const tanks: typeof en.tanks = {
  stage: (number) => `第 ${number} 关`,
  stages: (from, to) => `第 ${from} 至 ${to} 关`,
  score: (points) => `得分 ${points}`,
  drive: "移动",
  fire: "开火",
  camera: "视角",
  clip: "剪辑",
  goal: "守住金色基地，别被自己的炮弹误伤。",
  cleared: (stage) => `第 ${stage} 关通过`,
  nextStage: "下一关",
  secondRound: "第二周目",
  playAgain: "再玩一次",
  won: "最后一关已通过，基地安然无恙。",
  held: "敌人全部消灭，基地安然无恙。",
  gameOver: ["游戏", "结束"],
  baseFell: (stage) => `基地在第 ${stage} 关失守。`,
  lastTankFell: (stage) => `最后一辆坦克在第 ${stage} 关被毁。`,
  totalScore: "总分",
  extras: { boss: "首领", powerUps: "道具", bonus: "奖励", earlier: "此前" },
  bot: "电脑",
  leftToBot: "你已没有坦克，电脑不会独自继续。",
  enemy: "敌人",
  newHighScore: "新纪录！",
};

export const hud: typeof en.hud = {
  score: "得分",
  lives: "生命",
  stage: "关卡",
  seat: (seat) => `玩家${seat + 1}`,
  bot: "电脑",
  extraLife: "♥+1",
  baseUnderFire: "基地遭到攻击！",
  won: "关卡通过",
  lost: "游戏结束",
};
