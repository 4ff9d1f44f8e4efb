import { pair } from "../../../../engine/words/pair.ts";

export const frontline = {
  medals: {
    title: "Medals",
    names: { cleared: "Cleared", unharmed: "No life lost", quick: "Under par" },
    won: (name: string) => `${name}: won`,
    missed: (name: string) => `${name}: not won`,
    withheld: "No medals: a bot destroyed more enemies than all players together.",
    time: (time: string, par: string) => `${time} / ${par}`,
    par: (time: string) => `Par time ${time}`,
  },
  choose: "Choose an upgrade",
  keptForRun: "Every player gets it. It stays when you retry a stage.",
  level: (level: number, most: number) => `Level ${level} of ${most}`,
  once: "A gift",
  held: "Your upgrades",
  upgrades: {
    engine: pair("Engine", "You drive faster."),
    shells: pair("Fast shells", "Your shots fly faster."),
    magazine: pair("Magazine", "One more shot in the air at once."),
    loader: pair("Loader", "Holding fire shoots faster."),
    shield: pair("Long shield", "Your shield lasts 3 seconds longer when you arrive."),
    veteran: pair("Veteran", "One star that you never lose."),
    supplies: pair("Supplies", "One more enemy carries a power-up."),
    magnet: pair("Magnet", "You take power-ups from further away."),
    batteries: pair("Batteries", "The Helmet and the Clock last half as long again."),
    mason: pair("Mason", "The base’s wall is mended, sooner at each level."),
    jammer: pair("Jammer", "Enemies fire less often."),
    life: pair("Spare tank", "One more life. It brings back a player who is out."),
    stars: pair("Two stars", "Until your tank is lost."),
    boat: pair("Boat", "Crosses water, and takes one hit for you."),
  },
};
