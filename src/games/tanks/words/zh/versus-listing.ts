import type * as en from "../en/versus-listing.ts";

export const versus: typeof en.versus = {
  arenas: "竞技场",
  rounds: (gold, blue) => `金队 ${gold} : ${blue} 蓝队`,
  goldWon: "金队获胜",
  blueWon: "蓝队获胜",
  roundOver: "回合结束",
  matches: (gold, blue) => `获胜场数：金队 ${gold}，蓝队 ${blue}`,
  record: (strength, won, lost) => `对战${strength}电脑：${won} 胜 ${lost} 负`,
};
