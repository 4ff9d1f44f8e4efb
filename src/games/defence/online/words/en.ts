export const room = {
  map: "Map",
  noMaps: "You have no maps of your own yet. Make one in the map editor, or drop a map's file here.",
  watching: "You are watching. Only players can give orders.",
  excesses: {
    slots: (found: number, most: number) => `The map has ${found} slots. In a room the limit is ${most}.`,
    enemiesInWave: (found: number, most: number) =>
      `The map has a wave of ${found} enemies. In a room the limit is ${most}.`,
    groups: (found: number, most: number) =>
      `The map's waves have ${found} groups in all. In a room the limit is ${most}.`,
  },
};
