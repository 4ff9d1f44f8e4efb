import type * as en from "../en/listing.ts";

export const listing: typeof en.listing = {
  endless: "无尽模式",
  challenge: "挑战",
  title: "塔防",
  inSentence: "塔防",
  map: (number) => `地图 ${number}`,
  wave: (number) => `第 ${number} 波`,
  towers: {
    legend: ["传奇炮", "便宜，什么都能打。"],
    rattler: ["机枪", "射速快，难破装甲。"],
    mortar: ["迫击炮", "对地面成群敌人造成溅射。"],
    frost: ["冰霜塔", "让命中的敌人减速。"],
    rail: ["轨道炮", "远程穿甲，只能对地。"],
    flak: ["高射炮", "专打飞行单位，只能对空。"],
  },
  actions: {
    previousTower: "操作栏上一项",
    nextTower: "操作栏下一项",
    previousSlot: "上一个塔位",
    nextSlot: "下一个塔位",
    aim: "目标",
    sell: "出售",
    call: "下一波",
    speed: "速度",
    airstrike: "空袭",
    barricade: "路障",
    ownTank: "我方坦克",
    preview: "下一波敌情",
  },
};

export const mapEditor: typeof en.mapEditor = {
  title: "地图编辑器",
  actions: {
    moveTool: "移动",
    routeTool: "路线",
    slotTool: "塔位",
    lakeTool: "湖泊",
    landmarkTool: "地标",
    featureTool: "设施",
    eraseTool: "擦除",
    previousTool: "上一个工具",
    nextTool: "下一个工具",
    toolOption: "工具的按钮",
    remove: "删除",
  },
};

export { names } from "./names.ts";
