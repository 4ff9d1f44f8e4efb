export const bossHelp = {
  title: "Bosses",
  note: "One ends each fifth stage. Keep off red ground, and shoot where it glows blue. If it marks your base, one hit stops the shot.",
  ahead: (name: string) => `Boss: ${name}`,
  advice: {
    bulldozer: "Rams. Step aside, and shoot its glowing back.",
    scorpion: "Shells you. Keep moving, then shoot its face.",
    aurora: "Sweeps with beams. Its flanks open to cool.",
    beetle: "Launches tanks. Shoot it while it rests.",
    dreadnought: "Fires broadsides. Stay at its stern.",
    crucible: "Pours molten iron. Follow the gap in its shield.",
    spectre: "Hides, and comes up under one of its marks.",
  },
};
