import { pair } from "../../../../engine/words/pair.ts";
import { FEATURE_RULES, NIGHT_SIGHT } from "../../sim/features/table.ts";
import { JOBS } from "../../sim/specialists/table.ts";
import { seconds } from "../seconds.ts";

const { hill, drawbridge } = FEATURE_RULES;

export const traits = {
  heavy: "Boss",
  flies: "Flies",
  hides: "Hidden",
  shields: "Shields others",
  mends: "Mends others",
  jams: "Jams towers",
  adapts: "Adapts",
  fast: "Fast",
  armour: (points: number) => `Armour ${points}`,
  resists: (damage: string, percent: number) => `Resists ${damage} ${percent}%`,
  splits: (enemy: string, count: number) => `Splits: ${enemy} ×${count}`,
  launches: (enemy: string, count: number) => `Launches: ${enemy} ×${count}`,
};

export const features = {
  hill: pair("Hill", `A tower on a hill shoots ${hill.rangePercent - 100}% further.`),
  lamp: pair("Lamp", "Its light shows hidden enemies, and all enemies at night."),
  tunnel: pair("Tunnel", "Nothing can hit what drives through it. Fliers pass over it."),
  drawbridge: pair(
    "Drawbridge",
    `It is down for ${seconds(drawbridge.downTicks)} s, then up for ${seconds(drawbridge.upTicks)} s. Enemies queue before it, so aim splash there.`,
  ),
  night: pair(
    "Night",
    `In the dark, a tower's range is only ${NIGHT_SIGHT}. Lamps, fire, a Spotter and your tank light up enemies.`,
  ),
};

export const cards = {
  newEnemy: (name: string) => `New: ${name}`,
  dismiss: "Dismiss",
  fork: pair(
    "Specialists",
    "A level 3 tower can become one of two specialists. Pick it, then press Specialise.",
  ),
  powers: pair(
    "Powers",
    "The three powers beside the towers are free, and recharge. Choose one, then aim it at the field.",
  ),
};

export const guide = {
  title: "Guide",
  topic: "Topic",
  topics: { towers: "Towers", powers: "Powers", enemies: "Enemies", land: "Land", together: "Combos" },
  level: (level: number) => `Level ${level}`,
  targets: "Targets",
  hits: { ground: "Ground", air: "Air", both: "All" },
  health: "Health",
  speed: "Speed",
  pays: "Pays",
  unmet: "Not met yet",
  met: (count: number, all: number) => `You have met ${count} of ${all}.`,
  phase: (percent: number, speed: number) => `From ${percent}% health, at speed ${speed}:`,
  notes: {
    towers: "At level 3, a tower can become one of its two specialists. Only selling it undoes the choice.",
    powers:
      "Powers cost nothing, and work in a pause too. Their damage grows with each wave. The bombs take a moment to fall, a boss crushes a barricade, and your tank sees what hides.",
    enemies:
      "Armour is taken off every hit. A boss cannot be frozen, thrown, pulled down, finished off or barred.",
    land: "These change the game. All else on a map is scenery.",
    together: "These do more side by side than apart.",
  },
  together: {
    shatter: `A blast does ${JOBS.glacier.shatterPercent / 100} times its damage to a frozen enemy.`,
    strip: "Once the armour is off, small quick shots count in full.",
    ground: "A flier that is pulled down is in reach of the Rail and the Mortar.",
    mark: "A marked boss takes more from a beam that keeps growing.",
    queue: "A barricade packs enemies together for the bombs.",
    cool: "A cooled tower fires faster, and no Jammer stops it.",
    burn: "Enemies that are thrown back stay longer in the flames.",
  },
};
