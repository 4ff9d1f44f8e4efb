import { POWERS } from "../../sim/powers/table.ts";
import { JOBS } from "../../sim/specialists/table.ts";
import type * as en from "../en/arsenal.ts";
import { seconds } from "../seconds.ts";

export const specialists: typeof en.specialists = {
  spotter: ["侦察炮", `让射程内的敌人现形，被它命中的多受 ${JOBS.spotter.markPercent}% 伤害。`],
  hunter: ["猎手炮", `直接击毁生命值低于 ${JOBS.hunter.finishPercent}% 的敌人，赏金更多。`],
  shredder: ["碎甲机枪", "每次命中都永久削去一点装甲。"],
  torch: ["喷火器", "点燃地面的敌群，着火的敌人无法隐形或被修理。"],
  miner: ["布雷炮", `没有目标时在路上布雷，最多 ${JOBS.miner.mostMines} 颗。`],
  hammer: ["重锤炮", "炮弹把敌人沿路击退。"],
  glacier: ["冰川塔", "把敌人冻住，再用爆炸就能将其震碎。"],
  cooler: ["冷却塔", "附近的塔装填更快，且不受干扰。"],
  lance: ["长矛炮", "贯穿一条直线上的所有地面敌人。"],
  breaker: ["攻坚炮", "连续命中同一目标，伤害越来越高。也能对空。"],
  arc: ["电弧塔", `再跳向 ${JOBS.arc.jumps} 个敌人，无视护盾。也能对地。`],
  harpoon: ["鱼叉炮", `把飞行单位拉到地面 ${seconds(JOBS.harpoon.groundedTicks)} 秒，让对地的塔也能打到。`],
};

export const powers: typeof en.powers = {
  airstrike: ["空袭", "轰炸圈内的所有敌人。"],
  barricade: ["路障", `拦住道路 ${seconds(POWERS.barricade.holdTicks)} 秒。`],
  tank: ["我方坦克", `在原地驻守 ${seconds(POWERS.tank.lifeTicks)} 秒。`],
};

export const damageKinds: typeof en.damageKinds = {
  bullet: ["子弹伤害", "子弹"],
  blast: ["爆炸伤害", "爆炸"],
  cold: ["寒冰伤害", "寒冰"],
  beam: ["光束伤害", "光束"],
  fire: ["火焰伤害", "火焰"],
  shock: ["电击伤害", "电击"],
};

export const arsenal: typeof en.arsenal = {
  powersTitle: "技能",
  specialise: "专精",
  chooseOne: "二选一",
  use: "使用",
  ready: "就绪",
  readyIn: (wait) => `${wait} 秒后就绪`,
  duration: (length) => `${length} 秒`,
  cooldown: "冷却",
  reach: "范围",
  stays: "持续",
  aimBy: {
    keys: "单击战场，或用方向键移动圆圈。",
    pad: "用摇杆移动圆圈。",
    touch: "点一个位置，再点一次确认。",
  },
  barred: "本挑战禁用",
  jammed: "受干扰",
  cooled: "已冷却",
  onHill: "在高地",
};
