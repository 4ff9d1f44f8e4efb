export const online = {
  stagesFrom: "Stages from",
  builtIn: "Built-in stages",
  stage: "Stage",
  arena: "Arena",
  firstOnly: (count: number) => `Only its first ${count} stages`,
  /** The second person at one machine. */
  second: (name: string) => `${name} (2)`,
  vote: {
    how: "The upgrade with most votes wins.",
    watching: "The players vote on it.",
    of: (name: string) => `${name} votes for this`,
  },
};
