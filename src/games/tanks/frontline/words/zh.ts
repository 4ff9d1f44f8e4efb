import type * as en from "./en.ts";

export const frontline: typeof en.frontline = {
  medals: {
    title: "奖章",
    names: { cleared: "过关", unharmed: "一命未失", quick: "限时过关" },
    won: (name) => `${name}：已获得`,
    missed: (name) => `${name}：未获得`,
    withheld: "没有奖章：一个电脑击毁的敌人比所有玩家加起来还多。",
    time: (time, par) => `${time} / ${par}`,
    par: (time) => `目标时间 ${time}`,
  },
  choose: "选择一项升级",
  keptForRun: "所有玩家都会获得，重试关卡时也会保留。",
  level: (level, most) => `第 ${level} 级，共 ${most} 级`,
  once: "补给",
  held: "已有升级",
  upgrades: {
    engine: ["引擎", "行驶更快。"],
    shells: ["高速炮弹", "炮弹飞得更快。"],
    magazine: ["弹仓", "可以同时多发一颗炮弹。"],
    loader: ["装弹机", "按住开火时射得更快。"],
    shield: ["持久护盾", "出场时的护盾多持续 3 秒。"],
    veteran: ["老兵", "获得一颗永不丢失的星。"],
    supplies: ["补给线", "多一辆敌方坦克携带道具。"],
    magnet: ["磁铁", "可以从更远处拾取道具。"],
    batteries: ["电池", "头盔和时钟的持续时间增加一半。"],
    mason: ["泥瓦匠", "基地的围墙会自动修补，级别越高越快。"],
    jammer: ["干扰器", "敌人开火更少。"],
    life: ["备用坦克", "多一条生命，也能让出局的玩家回来。"],
    stars: ["两颗星", "保留到坦克被击毁为止。"],
    boat: ["船", "可以渡水，还能替你挡一发炮弹。"],
  },
};
