import { pair } from "../../../../engine/words/pair.ts";

export const modes = {
  label: "Mode",
  /** The campaign's way to play a list of stages. */
  inOrder: "In order",
  tryFrontline: "Recommended for you: Frontline.",
  campaign: pair("Campaign", "Guard the base through 35 stages."),
  versus: pair("Versus", "Two teams, and a base at each end."),
  survival: pair("Survival", "Endless waves on one stage."),
  daily: pair("Today's stage", "A new stage each day, the same for all."),
};

const count = (number: number, thing: string): string => `${number} ${thing}${number === 1 ? "" : "s"}`;

export const seats = {
  againstBot: "Against a bot",
  choose: "Choose seats",
  needsPads: (more: number) => `Connect ${count(more, "more gamepad")}.`,
  touch: "Touch",
  pad: (number: number) => `Gamepad ${number}`,
  padCanJoin: "To join, press A on another gamepad.",
  otherPadCanJoin: (...taken: number[]) => `To join, press A on a gamepad other than ${taken.join(" or ")}.`,
  padsAreOwn: (who: string) => `A gamepad is ${who}'s. To let it join, press an arrow key first.`,
  botsPlay: "The bots play, and you watch.",
  joined: (who: string) => `${who} has joined. B leaves again.`,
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
