/** What the menu and the lists say of versus. */
export const versus = {
  arenas: "Arenas",
  rounds: (gold: number, blue: number) => `Gold ${gold} : ${blue} Blue`,
  goldWon: "Gold won",
  blueWon: "Blue won",
  roundOver: "Round over",
  matches: (gold: number, blue: number) => `Matches won: Gold ${gold}, Blue ${blue}`,
  record: (strength: string, won: number, lost: number) =>
    `Against ${strength} bots: ${won} won, ${lost} lost`,
};
