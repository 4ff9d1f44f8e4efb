import { pair } from "../../../../engine/words/pair.ts";
import { POWERS } from "../../sim/powers/table.ts";
import { JOBS } from "../../sim/specialists/table.ts";
import { seconds } from "../seconds.ts";

/** Each is a name and its job. */
export const specialists = {
  spotter: pair(
    "Spotter",
    `Reveals all in range. What it hits takes ${JOBS.spotter.markPercent}% more damage.`,
  ),
  hunter: pair(
    "Hunter",
    `Finishes off enemies under ${JOBS.hunter.finishPercent}% health. Its kills pay more.`,
  ),
  shredder: pair("Shredder", "Strips armour for good, a little with every hit."),
  torch: pair("Torch", "Sets crowds on the ground alight. What burns cannot hide or mend."),
  miner: pair("Miner", `With nothing to shoot at, it lays up to ${JOBS.miner.mostMines} mines on the road.`),
  hammer: pair("Hammer", "Its shells throw enemies back along the road."),
  glacier: pair("Glacier", "Freezes enemies solid. A blast then shatters them."),
  cooler: pair("Cooler", "Towers near it reload faster, and cannot be jammed."),
  lance: pair("Lance", "Pierces every ground enemy on its line."),
  breaker: pair("Breaker", "Hurts more with each shot at one target. Hits fliers too."),
  arc: pair("Arc", `Jumps on to ${JOBS.arc.jumps} more enemies, through shields. Hits the ground too.`),
  harpoon: pair(
    "Harpoon",
    `Pulls a flier down for ${seconds(JOBS.harpoon.groundedTicks)} s, where ground guns reach it.`,
  ),
};

export const powers = {
  airstrike: pair("Air strike", "Bombs all in the circle."),
  barricade: pair("Barricade", `Holds a road for ${seconds(POWERS.barricade.holdTicks)} s.`),
  tank: pair("Your tank", `Guards a spot for ${seconds(POWERS.tank.lifeTicks)} s.`),
};

/** As a figure's label, and as what an enemy resists. */
export const damageKinds = {
  bullet: pair("Bullet damage", "bullets"),
  blast: pair("Blast damage", "blasts"),
  cold: pair("Cold damage", "cold"),
  beam: pair("Beam damage", "beams"),
  fire: pair("Fire damage", "fire"),
  shock: pair("Shock damage", "shocks"),
};

export const arsenal = {
  powersTitle: "Powers",
  specialise: "Specialise",
  chooseOne: "Choose one",
  use: "Use",
  ready: "Ready",
  readyIn: (wait: number) => `Ready in ${wait} s`,
  duration: (length: number) => `${length} s`,
  cooldown: "Cooldown",
  reach: "Reach",
  stays: "Stays",
  aimBy: {
    keys: "Click the field, or steer the circle.",
    pad: "Steer the circle with the stick.",
    touch: "Tap a spot, then tap it again.",
  },
  barred: "barred in this challenge",
  jammed: "Jammed",
  cooled: "Cooled",
  onHill: "On a hill",
};
