import type * as en from "./en.ts";

export const online: typeof en.online = {
  stagesFrom: "关卡来源",
  builtIn: "内置关卡",
  stage: "关卡",
  arena: "竞技场",
  firstOnly: (count) => `仅限前 ${count} 关`,
  second: (name) => `${name}（2）`,
  vote: {
    how: "得票最多的升级当选。",
    watching: "由玩家投票决定。",
    of: (name) => `${name} 投了这一项`,
  },
};
