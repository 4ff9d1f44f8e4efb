import type * as en from "../en/stages.ts";

export const stages: typeof en.stages = {
  title: "关卡",
  untitled: "未命名",
  editCopy: "编辑副本",
  keep: "保留",
  kept: "已保留",
};

export const worlds: typeof en.worlds = {
  names: {
    town: "小镇",
    desert: "沙漠",
    snow: "雪原",
    jungle: "丛林",
    harbour: "海港",
    foundry: "熔炉",
    night: "黑夜",
  },
  titled: (name) => `${name}世界`,
};

export const editor: typeof en.editor = {
  title: "编辑器",
  unsaved: "有未保存的内容",
  enemies: "敌人",
  actions: {
    brick: "砖墙",
    steel: "钢墙",
    water: "水面",
    grass: "草丛",
    sand: "沙地或冰面",
    empty: "擦除",
    previousTerrain: "上一种地形",
    nextTerrain: "下一种地形",
    pen: "画笔",
    line: "直线",
    rectangle: "矩形",
    fill: "填充",
    size: "小格或大块",
    mirror: "镜像",
    world: "世界",
    generate: "随机生成关卡",
  },
};
