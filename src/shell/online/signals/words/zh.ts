import type * as en from "./en.ts";

export const signals: typeof en.signals = {
  calls: {
    title: "喊话",
    names: { here: "这里", help: "救我", defend: "防守", attack: "进攻", thanks: "谢谢", sorry: "抱歉" },
    cries: {
      here: "这里！",
      help: "救我！",
      defend: "防守！",
      attack: "进攻！",
      thanks: "谢谢！",
      sorry: "抱歉！",
    },
    line: (name, cry) => `${name}：${cry}`,
    spectator: (name) => `${name}（观战）`,
    mute: "屏蔽喊话",
    secondPlayer: "第二位玩家的喊话",
    tooFast: "请稍等再喊话",
    hints: {
      keys: "右键点击战场可标记位置",
      pad: "拨动右摇杆即可喊话",
      touch: "先点“喊话”再点战场，可标记位置",
    },
    marking: { click: "点击战场可标记位置", tap: "点按战场可标记位置" },
  },
  roster: {
    title: "玩家",
    you: "你",
    youAs: (player) => `你（${player}）`,
    bot: "电脑",
    host: "房主",
    ping: (ms) => `${ms} 毫秒`,
    states: { driven: "电脑代驾中", offline: "已掉线", away: "暂时离开", slow: "网络不佳" },
    watching: (count) => `${count} 人观战`,
  },
  news: {
    joined: (name) => `${name} 加入了`,
    left: (name) => `${name} 退出了`,
    leftToBot: (name) => `${name} 退出了，由电脑接手`,
    offline: (name) => `${name} 掉线了`,
    away: (name) => `${name} 暂时离开`,
    driven: (name) => `电脑正在替 ${name} 驾驶`,
    present: (name) => `${name} 回来了`,
    host: (name) => `${name} 成为房主`,
    ownHost: "你成为了房主",
  },
  spectator: {
    next: "观战中：下一关你就能上场",
    full: "观战中：有空位时你就能上场",
    byChoice: "观战中",
    askForSeat: "申请上场",
  },
};
