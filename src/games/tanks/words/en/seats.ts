import { pair } from "../../../../engine/words/pair.ts";

export const modes = {
  label: "Mode",
  campaign: pair("Campaign", "Guard the base through 35 stages."),
  versus: pair("Versus", "Two teams, and a base at each end."),
  survival: pair("Survival", "Endless waves on one stage."),
  daily: pair("Today's stage", "A new stage each day, the same for all."),
};

const count = (number: number, thing: string): string => `${number} ${thing}${number === 1 ? "" : "s"}`;

export const seats = {
  borrowPrompt: (who: string) => `${who}: FIRE TO BORROW A LIFE`,
  out: (who: string) => `${who}\nOUT`,
  canBorrow: "press fire to borrow a life",
  party(people: number, bots: number): string {
    if (bots === 0) return count(people, "player");
    if (people === 0) return count(bots, "bot");
    if (people > 1) return `${people} + ${count(bots, "bot")}`;
    return bots === 1 ? "With a bot" : `With ${bots} bots`;
  },
};
