import type { oneMatch as english } from "../en/one-match.ts";

export const oneMatch: typeof english = {
  help: {
    survival: "抵挡一波比一波更强的敌人。每波结束后基地围墙会修复，每五波有一个首领。",
    daily: "今天所有人的关卡和敌人都相同。尽快消灭全部敌人，然后分享成绩。",
  },
  holdOut: "守住基地，撑过尽可能多的波次。",
  baseFellAfter: (time) => `坚守 ${time} 后，基地失守。`,
  lastTankFellAfter: (time) => `坚守 ${time} 后，最后一辆坦克被击毁。`,
  newBestWave: (hasBots) => (hasBots ? "带电脑队友的最高波次新纪录！" : "最高波次新纪录！"),
  daily: "每日关卡",
  gameOver: "游戏结束",
  destroyedOf: (count, all) => `击毁 ${count} 辆（共 ${all} 辆）`,
  points: (score) => `${score} 分`,
  result: (day, stage, figures) => `${day}「${stage}」：${figures}。`,
  line: (result) => `Brick & Steel 每日关卡 ${result}`,
  newBest: (hasBots) => (hasBots ? "带电脑队友的新纪录！" : "新纪录！"),
  lineLabel: "你的成绩和链接",
  copy: "复制成绩",
  share: "分享",
  withoutReplay: "不带回放",
  copied: "已复制，粘贴到聊天中即可。",
  notCopied: "浏览器未允许复制，请从框中手动复制。",
  tooLong: (length, most) => `共 ${length} 个字符，而有些聊天软件最多只能发 ${most} 个。`,
};
