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
  crews: {
    one: "单人",
    two: "双人",
    bot: "电脑队友",
  },
  secondPlayerNeeds: "玩家 2 需要手柄或键盘。",
  difficulty: "难度",
  difficulties: {
    easy: "简单",
    normal: "普通",
    hard: "困难",
  },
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
  extras: { powerUps: "道具", bonus: "奖励", earlier: "此前" },
  bot: "电脑",
  leftToBot: "你已没有坦克，电脑不会独自继续。",
  enemy: "敌人",
  newHighScore: "新纪录！",
};

export const help: typeof en.help = {
  goal: "在敌人攻入基地之前，消灭全部 20 辆坦克。",
  byTouch: "左手控制方向，右手开火。边上的按钮用于暂停、切换视角和剪辑。",
  yourSide: "我方",
  enemies: "敌人",
  terrain: "地形",
  powerUps: "道具",
  notes: {
    standard:
      "红色尾灯表示坦克还能承受几次命中。炮弹可以互相抵消。简单难度下敌人四处游荡，困难难度下敌人长驱直入。",
    arcade: "击中闪烁的坦克会出现道具。敌人先游荡，再追击你，最后进攻基地。难度决定敌人出场的快慢。",
    frontline:
      "每个世界都有一种新威胁，并以首领战收尾。击中闪烁的坦克可得道具。困难难度下，敌人也会拾取道具。",
  },
  things: {
    player: ["你", "三条生命，每次出场都有护盾。"],
    player2: ["玩家 2", "朋友或电脑。一人出局，另一人继续。"],
    base: ["基地", "中一发炮弹就会被毁，你的也不例外。"],
    light: ["轻型", "一发击毁，100 分。"],
    medium: ["中型", "两发击毁，200 分。"],
    heavy: ["重型", "三发击毁，300 分。"],
    basic: ["普通", "速度慢，100 分。"],
    fast: ["快速", "比你还快，200 分。"],
    power: ["强力", "炮弹很快，300 分。"],
    armour: ["装甲", "四发击毁，400 分。"],
    brick: ["砖墙", "可以打穿。"],
    steel: ["钢墙", "挡住坦克和炮弹。"],
    water: ["水面", "只有炮弹能越过。"],
    grass: ["草丛", "能隐藏坦克。"],
    sand: ["沙地", "坦克开得更快。"],
    ice: ["冰面", "你会打滑。"],
    star: ["星星", "炮弹加速，然后双发，最后能破钢墙。"],
    grenade: ["手雷", "消灭场上所有敌人。"],
    helmet: ["头盔", "获得 10 秒护盾。"],
    clock: ["时钟", "敌人静止 10 秒。"],
    shovel: ["铁锹", "基地围墙变成钢墙 20 秒。"],
    tank: ["坦克", "增加一条生命。"],
  },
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
