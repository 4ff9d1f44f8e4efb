import type { WorldName } from "../../stages/world-names.ts";

/** A generated stage is named by a word from its world and a word for its layout. */
export const names = {
  join: " ",
  epithets: {
    town: ["Old", "Royal", "Sunny", "Blossom"],
    desert: ["Golden", "Dusty", "Amber", "Mirage"],
    snow: ["Frozen", "White", "Winter", "Polar"],
    jungle: ["Emerald", "Hidden", "Wild", "Monsoon"],
    harbour: ["Misty", "Salty", "Tidal", "Pirate"],
    foundry: ["Iron", "Rusty", "Molten", "Copper"],
    night: ["Moonlit", "Neon", "Midnight", "Starry"],
  },
  nouns: {
    ford: "Ford",
    bridges: "Bridges",
    river: "River",
    crossing: "Crossing",
    moat: "Moat",
    castle: "Castle",
    fort: "Fort",
    keep: "Keep",
    bastion: "Bastion",
    canals: "Canals",
    avenues: "Avenues",
    pillars: "Pillars",
    arcade: "Arcade",
    ramparts: "Ramparts",
    lines: "Lines",
    barricades: "Barricades",
    quarter: "Quarter",
    market: "Market",
    square: "Square",
    village: "Village",
    groves: "Groves",
    woods: "Woods",
    ruins: "Ruins",
    glade: "Glade",
    maze: "Maze",
    alleys: "Alleys",
    warren: "Warren",
    slopes: "Slopes",
    ridges: "Ridges",
    arrows: "Arrows",
    steps: "Steps",
    wheel: "Wheel",
    whirl: "Whirl",
    mill: "Mill",
    mosaic: "Mosaic",
    gardens: "Gardens",
    courts: "Courts",
    pools: "Pools",
    springs: "Springs",
    marsh: "Marsh",
    lake: "Lake",
    island: "Island",
    lagoon: "Lagoon",
    crab: "Crab",
    butterfly: "Butterfly",
    skull: "Skull",
    anchor: "Anchor",
    heart: "Heart",
    owl: "Owl",
    mushroom: "Mushroom",
    rocket: "Rocket",
    turtle: "Turtle",
    oak: "Oak",
    robot: "Robot",
    bell: "Bell",
    ship: "Ship",
    temple: "Temple",
  },
};

export type Noun = keyof typeof names.nouns;

export interface Title {
  readonly world: WorldName;
  readonly epithet: number;
  readonly noun: Noun;
}

export function nameIn({ join, epithets, nouns }: typeof names, { world, epithet, noun }: Title): string {
  return [epithets[world][epithet], nouns[noun]].join(join);
}
