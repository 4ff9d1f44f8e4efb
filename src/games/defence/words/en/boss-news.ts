export const bossNews = {
  warning: "WARNING",
  phase: (phase: number) => `PHASE ${phase}`,
  lands: "LANDING",
  shields: "SHIELD",
  launches: "ESCORT",
  charges: "CHARGING",
  jams: "JAMMING",
  adapts: "ADAPTING",
};
