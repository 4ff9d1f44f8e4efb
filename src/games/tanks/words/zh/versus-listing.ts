import type * as en from "../en/versus-listing.ts";

export const versus: typeof en.versus = {
  arenas: "竞技场",
  rounds: (gold, blue) => `金队 ${gold} : ${blue} 蓝队`,
  matches: (gold, blue) => `获胜场数：金队 ${gold}，蓝队 ${blue}`,
  record: (strength, won, lost) => `对战${strength}电脑：${won} 胜 ${lost} 负`,
};
