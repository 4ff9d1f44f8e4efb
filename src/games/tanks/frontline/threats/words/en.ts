import { pair } from "../../../../../engine/words/pair.ts";

export const threats = {
  title: "Threats",
  note: "Each takes two hits, and is worth 400 points. The Clock freezes them, and the Grenade destroys them.",
  isNew: (name: string) => `New threat: ${name}`,
  kinds: {
    sapper: pair(
      "Sapper",
      "Drills to your base and sets a charge. Stop it, or drive over the charge in time.",
    ),
    mortar: pair(
      "Mortar",
      "Lobs shells over walls. Leave the red circle, and get close: it cannot hit you there.",
    ),
    sniper: pair("Sniper", "Shows a red line, then fires a very fast shot. Step off the line."),
    miner: pair("Miner", "Lays mines. Shoot them: the blast then hits only enemies."),
    hover: pair("Hovercraft", "Fast, and crosses water. Shoot it when it stops to aim."),
    shielded: pair("Shield tank", "Its front turns bullets away. Hit it from the side or behind."),
    phantom: pair("Phantom", "Unseen until it fires or comes near. Follow its tracks: one hit unmasks it."),
  },
};
