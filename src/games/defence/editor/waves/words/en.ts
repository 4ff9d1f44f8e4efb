import { pair } from "../../../../../engine/words/pair.ts";

const figure = (value: number): string => value.toLocaleString("en");

export const waves = {
  chart: "Health of each wave, against the money so far",
  health: "Health",
  moneySoFar: "Money so far",
  shortFigure: (value: number) => value.toLocaleString("en", { notation: "compact" }),
  paces: {
    spike: pair("Spike", "A spike: far more health for the money than the waves near it."),
    lull: pair("Lull", "A lull: far less health for the money than earlier waves."),
  },
  botFell: "The bot fell",
  botFellOn: (difficulties: string) => `The bot fell here on ${difficulties}.`,
  chosenWave: "Chosen wave",
  waveOf: (wave: number, waves: number) => `Wave ${wave}/${waves}`,
  figures: (enemies: number, health: number, money: number) =>
    `${figure(enemies)} ${enemies === 1 ? "enemy" : "enemies"} · ${figure(health)} health · ${figure(money)} money so far`,
  edits: {
    waves: {
      add: pair("Add", "Add a wave"),
      copy: pair("Copy", "Copy the wave"),
      earlier: pair("Earlier", "Move the wave earlier"),
      later: pair("Later", "Move the wave later"),
      remove: pair("Delete", "Delete the wave"),
    },
    groups: {
      add: pair("Add", "Add a group"),
      copy: pair("Copy", "Copy the group"),
      earlier: pair("Up", "Move the group up"),
      later: pair("Down", "Move the group down"),
      remove: pair("Delete", "Delete the group"),
    },
  },
  seconds: (seconds: number) => (seconds < 300 ? `${seconds} s` : `${seconds / 60} m`),
  lane: (name: string, count: number, from: number, to: number, route: number) =>
    `${name} ×${count}, from ${from} to ${to} s, on route ${route}`,
  routeOf: (route: number) => `Route ${route}`,
  useFirstRoute: (lacking: number) => `There is no route ${lacking}. Use route 1`,
  group: "Group",
  fields: {
    count: "Count",
    at: "Starts at (s)",
    gap: "Gap (s)",
    route: "Route",
    growth: "Growth (%)",
    break: "Break (s)",
    start: "Timer (s)",
  },
  changeEnemy: "Change the enemy",
  pickEnemy: "Enemy",
  worth: (health: number, pay: number) => `${figure(health)} health · pays ${figure(pay)}`,
  allWaves: "All waves",
  firstWave: "Wave 1",
  whenCalled: "When called",
  onTimer: "On a timer",
  hints: {
    pointer: "Drag a group to move it, or its white end to spread it.",
    pad: "Left and right move a group. Press it for its numbers.",
    stock: "Until you change these waves, they use every route in turn.",
  },
};
