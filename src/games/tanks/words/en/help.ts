import { pair } from "../../../../engine/words/pair.ts";

export const help = {
  goal: "Destroy every enemy tank before one reaches your base.",
  byTouch:
    "Steer with your left thumb, and fire with your right. The buttons at the edge pause, switch the camera and make clips.",
  yourSide: "Your side",
  enemies: "Enemies",
  terrain: "Terrain",
  powerUps: "Power-ups",
  notes: {
    standard:
      "Red tail lamps count the hits that a tank has left. Shoot a bullet to stop it. On Easy enemies wander. On Hard they hold their course.",
    arcade:
      "Hit a flashing tank for a power-up. Enemies wander, then chase you, then make for the base. Difficulty sets how fast they arrive.",
    frontline:
      "Each world brings a new threat, and ends with a boss. Hit a flashing tank for a power-up. On Hard, enemies take power-ups too. After each stage you choose an upgrade. A stage has three medals: clear it, lose no life, and beat the clock on the panel. If you are out, fire to borrow a partner’s life.",
  },
  things: {
    player: pair("You", "Three lives, and a shield each time you arrive."),
    player2: pair("Partners", "Up to three friends or bots. The others play on when one is out."),
    base: pair("The base", "One bullet ruins it, even yours, and the game is over."),
    light: pair("Light", "One hit. 100 points."),
    medium: pair("Medium", "Two hits. 200 points."),
    heavy: pair("Heavy", "Three hits. 300 points."),
    basic: pair("Basic", "Slow. 100 points."),
    fast: pair("Fast", "Outruns you. 200 points."),
    power: pair("Power", "Fast bullets. 300 points."),
    armour: pair("Armour", "Four hits. 400 points."),
    brick: pair("Brick", "Shoot your way through."),
    steel: pair("Steel", "Stops tanks and bullets."),
    water: pair("Water", "Only bullets cross it."),
    grass: pair("Grass", "Hides the tanks under it."),
    sand: pair("Sand", "Tanks drive faster on it."),
    ice: pair("Ice", "You slide on it."),
    star: pair("Star", "Faster shots, then two at once, then steel breaks."),
    grenade: pair("Grenade", "Destroys every enemy on the field."),
    helmet: pair("Helmet", "A shield for 10 seconds."),
    clock: pair("Clock", "Freezes enemies for 10 seconds."),
    shovel: pair("Shovel", "Walls the base in steel for 20 seconds."),
    tank: pair("Tank", "One more life."),
    boat: pair("Boat", "Crosses water, and takes one hit for you."),
    gun: pair("Gun", "Three stars at once. One more, and your shots cut grass."),
  },
};
