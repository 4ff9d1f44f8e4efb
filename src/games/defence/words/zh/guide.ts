import { FEATURE_RULES, NIGHT_SIGHT } from "../../sim/features/table.ts";
import { JOBS } from "../../sim/specialists/table.ts";
import type * as en from "../en/guide.ts";
import { seconds } from "../seconds.ts";

const { hill, drawbridge } = FEATURE_RULES;

export const traits: typeof en.traits = {
  heavy: "首领",
  flies: "飞行",
  hides: "隐形",
  shields: "保护同伴",
  mends: "修理同伴",
  jams: "干扰炮塔",
  adapts: "适应伤害",
  fast: "高速",
  armour: (points) => `装甲 ${points}`,
  resists: (damage, percent) => `抵抗${damage} ${percent}%`,
  splits: (enemy, count) => `分裂：${enemy} ×${count}`,
  launches: (enemy, count) => `放出：${enemy} ×${count}`,
};

export const features: typeof en.features = {
  hill: ["高地", `高地上的塔射程增加 ${hill.rangePercent - 100}%。`],
  lamp: ["路灯", "灯光让隐形的敌人现形，夜里还能照亮所有敌人。"],
  tunnel: ["隧道", "隧道里的敌人不会被击中。飞行单位从上方飞过。"],
  drawbridge: [
    "吊桥",
    `放下 ${seconds(drawbridge.downTicks)} 秒，再升起 ${seconds(drawbridge.upTicks)} 秒。敌人会在桥前排队，适合用溅射。`,
  ],
  night: ["夜晚", `黑暗中塔只能看到 ${NIGHT_SIGHT} 以内。路灯、火焰、侦察炮和我方坦克能照亮敌人。`],
};

export const cards: typeof en.cards = {
  newEnemy: (name) => `新敌人：${name}`,
  dismiss: "知道了",
  fork: ["专精", "3 级的塔可以从两种专精里选一种。选中它，再按“专精”。"],
  powers: ["技能", "炮塔旁的三个技能不花金币，用后会恢复。选一个，再瞄准战场。"],
};

export const guide: typeof en.guide = {
  title: "图鉴",
  topic: "主题",
  topics: { towers: "防御塔", powers: "技能", enemies: "敌人", land: "地形", together: "配合" },
  level: (level) => `等级 ${level}`,
  targets: "目标",
  hits: { ground: "地面", air: "空中", both: "全部" },
  health: "生命值",
  speed: "速度",
  pays: "赏金",
  unmet: "尚未遇到",
  met: (count, all) => `已遇到 ${count} 种，共 ${all} 种。`,
  phase: (percent, speed) => `生命值降到 ${percent}% 后，速度 ${speed}：`,
  notes: {
    towers: "塔到 3 级后可以从两种专精里选一种。选定后只有出售才能重来。",
    powers:
      "技能不花金币，暂停时也能用。伤害随波数增长。炸弹片刻后才落下，首领会碾碎路障，我方坦克能发现隐形的敌人。",
    enemies: "每次命中都要先扣除装甲。首领不会被冻住、击退、拉下、直接击毁或被路障拦住。",
    land: "这些地形会影响战斗，地图上的其他东西只是风景。",
    together: "这些搭配在一起比分开更强。",
  },
  together: {
    shatter: `爆炸对冻住的敌人造成 ${JOBS.glacier.shatterPercent / 100} 倍伤害。`,
    strip: "装甲被削掉后，又快又小的子弹就能打出全部伤害。",
    ground: "飞行单位被拉到地面后，轨道炮和迫击炮也能打到。",
    mark: "首领被标记后，不断增强的光束伤害更高。",
    queue: "路障把敌人挤成一团，正好轰炸。",
    cool: "冷却后的塔射得更快，干扰车也拿它没办法。",
    burn: "被击退的敌人要在火里待得更久。",
  },
};
