import type { BossHazardKind } from "../../sim/bosses/boss.ts";
import type { AttackName } from "../../sim/bosses/table.ts";
import type { TankEvent } from "../../sim/events.ts";

const WARNINGS: Record<AttackName, string> = {
  charge: "boss-revs",
  quake: "boss-revs",
  barrage: "shell-falls",
  carpet: "shell-falls",
  ring: "shell-falls",
  pour: "shell-falls",
  beam: "boss-charges",
  sweep: "boss-charges",
  cross: "boss-charges",
  salvo: "gun-charges",
  broadside: "gun-charges",
  starburst: "gun-charges",
  launch: "gun-charges",
  ambush: "boss-hides",
  siege: "boss-siren",
};

const STRIKES: Record<BossHazardKind, string> = {
  shell: "shell",
  pool: "shell",
  gun: "shell",
  beam: "boss-beam",
  sweep: "boss-beam",
  charge: "boss-roars",
  quake: "boss-thud",
  ambush: "boss-thud",
  drop: "boss-thud",
  siege: "boss-thud",
};

export function bossSoundOf(event: TankEvent): string | undefined {
  switch (event.type) {
    case "bossArriving":
      return "boss-siren";
    case "bossLanded":
      return "boss-thud";
    case "bossWarned":
      return WARNINGS[event.attack];
    case "bossStruck":
      return STRIKES[event.with];
    case "bossResting":
    case "bossStunned":
      return "boss-opens";
    case "bossDamaged":
      return "boss-hit";
    case "bossPhase":
      return "boss-roars";
    case "bossExploding":
      return "boss-breaks";
    case "bossDestroyed":
      return "base-explosion";
    default:
      return undefined;
  }
}
