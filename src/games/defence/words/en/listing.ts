import { pair } from "../../../../engine/words/pair.ts";

export const listing = {
  endless: "Endless",
  challenge: "Challenge",
  title: "Tower defence",
  inSentence: "the tower defence",
  map: (number: number) => `Map ${number}`,
  wave: (number: number) => `Wave ${number}`,
  towers: {
    legend: pair("Legend", "Cheap, and hits anything."),
    rattler: pair("Rattler", "Rapid fire. Weak on armour."),
    mortar: pair("Mortar", "Splashes crowds on the ground."),
    frost: pair("Frost", "Slows all that it touches."),
    rail: pair("Rail", "Pierces armour from afar. Ground only."),
    flak: pair("Flak", "Tears fliers apart. Air only."),
  },
  actions: {
    previousTower: "Previous in the bar",
    nextTower: "Next in the bar",
    previousSlot: "Previous slot",
    nextSlot: "Next slot",
    aim: "Aim",
    sell: "Sell",
    call: "Next wave",
    speed: "Speed",
    airstrike: "Air strike",
    barricade: "Barricade",
    ownTank: "Your tank",
    preview: "Who comes next",
  },
};

export const mapEditor = {
  title: "Map editor",
  actions: {
    moveTool: "Move",
    routeTool: "Route",
    slotTool: "Slot",
    lakeTool: "Lake",
    landmarkTool: "Landmark",
    featureTool: "Feature",
    eraseTool: "Erase",
    previousTool: "Previous tool",
    nextTool: "Next tool",
    toolOption: "The tool's button",
    remove: "Delete",
  },
};

/** The names of the built-in maps, by their English ones. */
export const names: ReadonlyMap<string, string> = new Map();
