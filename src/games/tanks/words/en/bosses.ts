import { pair } from "../../../../engine/words/pair.ts";

export const bosses = {
  warning: "WARNING",
  siege: "HIT IT TO SAVE THE BASE",
  ahead: (name: string) => `Boss: ${name}.`,
  kinds: {
    bulldozer: pair("Bulldozer", "Rams. Step aside and shoot its back."),
    scorpion: pair("Scorpion", "Shells you. Keep moving, then shoot its face."),
    aurora: pair("Aurora", "Sweeps with beams. Its flanks open to cool."),
    beetle: pair("Brood Beetle", "Launches tanks. Shoot it while it rests."),
    dreadnought: pair("Dreadnought", "Fires broadsides. Stay at its stern."),
    crucible: pair("Crucible", "Pours molten iron. Follow the gap in its shield."),
    spectre: pair("Spectre", "Hides, and comes up under one of its marks."),
  },
};
