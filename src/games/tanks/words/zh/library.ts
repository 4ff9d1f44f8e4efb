import type * as en from "../en/library.ts";

export const library: typeof en.library = {
  campaign: "战役",
  mine: "我的关卡",
  loose: "单独的关卡",
  packs: "关卡包",
  packName: "关卡包名称",
  newLevel: "新建关卡",
  newPack: "新建关卡包",
  packPlace: (place, count) => `第 ${place} 个关卡包，共 ${count} 个`,
  into: (pack) => `将加入关卡包 ${pack}。`,
  count: (count) => `${count} 关`,
  best: (points) => `最高 ${points}`,
  notCleared: "未通关",
  upNext: "下一关",
  empty: "这里还是空的。自己画一关，或导入一些关卡吧。",
  emptyPack: "这个关卡包是空的。为它画一关，或从“我的关卡”移一关过来。",
  gone: "它已不在“我的关卡”中。",
  importNote: "可将关卡文件、zip 或你自己的坦克大战 .nes 文件拖到页面任意位置。不会上传任何内容。",
  linkCopied: "链接已复制，打开即可游玩这一关。",
};
