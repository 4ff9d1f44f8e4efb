import type * as en from "../en/seats.ts";

export const modes: typeof en.modes = {
  label: "模式",
  inOrder: "闯关",
  tryFrontline: "推荐你试试：前线。",
  campaign: ["战役", "守住基地，闯过 35 关。"],
  versus: ["对战", "两队对决，两端各有一座基地。"],
  survival: ["生存", "在一张地图上迎战无尽敌潮。"],
  daily: ["今日关卡", "每天一关，人人相同。"],
};

export const seats: typeof en.seats = {
  againstBot: "对战电脑",
  choose: "选择座位",
  needsPads: (more) => `还需连接 ${more} 个手柄。`,
  touch: "触屏",
  pad: (number) => `手柄 ${number}`,
  padCanJoin: "在另一个手柄上按 A 即可加入。",
  otherPadCanJoin: (...taken) => `在手柄 ${taken.join("、")} 以外的手柄上按 A 即可加入。`,
  padsAreOwn: (who) => `手柄现在归${who}。要让它加入，请先按一下方向键。`,
  botsPlay: "由电脑出战，你来观战。",
  joined: (who) => `${who} 已加入，按 B 退出。`,
  borrowPrompt: (who) => `${who}：按开火键借一条命`,
  out: (who) => `${who}\n出局`,
  canBorrow: "按开火键借一条命",
  party(people, bots) {
    if (bots === 0) return ["单人", "双人", "三人", "四人"][people - 1] ?? "";
    if (people === 0) return `${bots} 个电脑`;
    if (people > 1) return `${people} 人 + ${bots} 电脑`;
    return bots === 1 ? "电脑队友" : `${bots} 个电脑队友`;
  },
};
