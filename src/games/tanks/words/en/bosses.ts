/** The words that are painted into the picture. */
export const bosses = {
  warning: "WARNING",
  siege: "HIT IT TO SAVE THE BASE",
  names: {
    bulldozer: "Bulldozer",
    scorpion: "Scorpion",
    aurora: "Aurora",
    beetle: "Beetle",
    dreadnought: "Dreadnought",
    crucible: "Crucible",
    spectre: "Spectre",
  },
};
