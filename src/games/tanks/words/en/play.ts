import { pair } from "../../../../engine/words/pair.ts";

export const menu = {
  title: "Tank battle",
  start: "Start",
  rules: "Rules",
  ruleSets: {
    standard: pair("Standard", "Quick tanks, and three lives on every stage."),
    arcade: pair("Arcade", "As in 1985: power-ups, stars and ice."),
    frontline: pair("Frontline", "New threats, bosses and upgrades."),
  },
  players: "Players",
  secondPlayerNeeds: "Player 2 needs a gamepad or a keyboard.",
  highScore: (points: number) => `High score ${points}`,
};

export const tanks = {
  stage: (number: number) => `Stage ${number}`,
  stages: (from: number, to: number) => `Stage ${from} to ${to}`,
  score: (points: number) => `Score ${points}`,
  drive: "drive",
  fire: "fire",
  camera: "camera",
  clip: "clip",
  goal: "Guard the golden base, from your own shots too.",
  cleared: (stage: number) => `Stage ${stage} cleared`,
  nextStage: "Next stage",
  secondRound: "Second round",
  playAgain: "Play again",
  won: "The last stage is cleared, and the base still stands.",
  held: "Every enemy is destroyed, and the base still stands.",
  gameOver: pair("Game", "over"),
  baseFell: (stage: number) => `The base fell on stage ${stage}.`,
  lastTankFell: (stage: number) => `Your last tank fell on stage ${stage}.`,
  totalScore: "Total score",
  extras: { boss: "Boss", powerUps: "Power-ups", bonus: "Bonus", earlier: "Earlier" },
  bot: "Bot",
  leftToBot: "You have no tanks left, and the bot goes no further alone.",
  enemy: "Enemy",
  newHighScore: "New high score!",
};

export const hud = {
  score: "SCORE",
  lives: "LIVES",
  stage: "STAGE",
  seat: (seat: number) => `${seat + 1}P`,
  bot: "BOT",
  /** Floats over the field, in the few glyphs that sprites have. */
  extraLife: "1UP",
  baseUnderFire: "BASE UNDER FIRE!",
  won: "STAGE\nCLEAR",
  lost: "GAME\nOVER",
};
