import type { Refusal } from "./sim/events.ts";
import type { EnemyKind, TowerKind } from "./sim/rules.ts";
import type { Aim } from "./sim/state.ts";

type Entry = readonly [name: string, text: string];

export const TOWER_WORDS: Record<TowerKind, Entry> = {
  legend: ["Legend", "Cheap, and hits anything."],
  rattler: ["Rattler", "Rapid fire. Weak on armour."],
  mortar: ["Mortar", "Splashes crowds on the ground."],
  frost: ["Frost", "Slows all that it touches."],
  rail: ["Rail", "Pierces armour from afar. Ground only."],
  flak: ["Flak", "Tears fliers apart. Air only."],
};

export const ENEMY_WORDS: Record<EnemyKind, Entry> = {
  truck: ["Truck", "The rank and file."],
  buggy: ["Buggy", "Fast and frail. Slow it down."],
  mite: ["Mite", "Comes in swarms. Use splash."],
  tank: ["Tank", "Armour blunts small shots. Use the Rail."],
  chopper: ["Chopper", "Flies over Mortar and Rail. Use Flak."],
  mender: ["Mender", "Repairs those near it. Hit it hard."],
  colossus: ["Colossus", "Slow, armoured and very hard to stop."],
  raider: ["Raider", "The fastest of all. Frost helps."],
};

export const AIM_WORDS: Record<Aim, string> = {
  first: "First",
  last: "Last",
  strongest: "Strongest",
  nearest: "Nearest",
};

export const REFUSAL_WORDS: Record<Refusal, string> = {
  unknown: "That is not an order.",
  noSlot: "There is no such slot.",
  occupied: "That slot is taken.",
  empty: "There is no tower there.",
  money: "Not enough money.",
  topLevel: "That tower is at its top level.",
  lastWave: "There are no more waves.",
  crowded: "The road is too full for another wave.",
};
