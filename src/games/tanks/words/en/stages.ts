export const stages = {
  title: "Stages",
  untitled: "Untitled",
  editCopy: "Edit a copy",
  keep: "Keep",
  kept: "Kept",
};

export const worlds = {
  names: {
    town: "Town",
    desert: "Desert",
    snow: "Snow",
    jungle: "Jungle",
    harbour: "Harbour",
    foundry: "Foundry",
    night: "Night",
  },
  titled: (name: string) => `${name} world`,
};

export const editor = {
  title: "Editor",
  unsaved: "Unsaved work",
  enemies: "Enemies",
  actions: {
    brick: "Brick",
    steel: "Steel",
    water: "Water",
    grass: "Grass",
    sand: "Sand or ice",
    empty: "Erase",
    previousTerrain: "Previous terrain",
    nextTerrain: "Next terrain",
    pen: "Pen",
    line: "Line",
    rectangle: "Box",
    fill: "Fill",
    size: "Cell or block",
    mirror: "Mirror",
    world: "World",
    generate: "Generate a random stage",
  },
};
