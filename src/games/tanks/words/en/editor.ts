export const editor = {
  field: "The field. Steer the cursor, and fire to paint.",
  terrain: "Terrain",
  stage: "Stage",
  sizes: { 1: "Cell", 2: "Block" },
  mirrors: { off: "off", across: "left and right", down: "top and bottom", both: "four ways" },
  noWorld: "default",
  random: "Random",
  at: (column: number, row: number) => `column ${column}, row ${row}`,
  flaws: {
    unreachable: "Steel or water cuts an entry off.",
    exposed: "The base is open to fire.",
  },
  rescued: "Your unsaved stage was put in My stages.",
  savedBeside: "This stage was changed in another tab. Both versions are now in My stages.",
  enemiesNote:
    "Pick a kind, then its places in the order of arrival. A star brings a power-up. The Arcade rules follow this order, and the Standard rules draw their own.",
  arrival: (number: number, kind: string) => `Enemy ${number}: ${kind}`,
  allAlike: (kind: string) => `Make all ${kind}`,
  hints: {
    keys: "Drag to paint. The right button erases.",
    touch: "Drag on the field to paint.",
    pad: (paint: string, tools: string) => `${paint} paints. ${tools} goes to the tools and back.`,
  },
};
