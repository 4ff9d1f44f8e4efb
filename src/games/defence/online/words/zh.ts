import type * as en from "./en.ts";

export const room: typeof en.room = {
  map: "地图",
  noMaps: "你还没有自己的地图。可在地图编辑器中做一张，或把地图文件拖到这里。",
  watching: "你正在观战，只有玩家才能下令。",
  excesses: {
    slots: (found, most) => `地图有 ${found} 个塔位，房间里最多 ${most} 个。`,
    enemiesInWave: (found, most) => `地图有一波含 ${found} 个敌人，房间里最多 ${most} 个。`,
    groups: (found, most) => `地图各波共有 ${found} 组敌人，房间里最多 ${most} 组。`,
  },
};
