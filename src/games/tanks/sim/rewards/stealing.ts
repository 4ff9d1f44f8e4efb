// What a power-up does for an enemy, under rules that let one take it.
import { emptyCell } from "../combat/empty-cell.ts";
import { hurt } from "../combat/hits.ts";
import { aboutTank, type TankEvent } from "../events.ts";
import { BASE_WALL, CELL, Cell } from "../field.ts";
import { HITS, MOST_STARS, type PowerUpKind, type Tank, type TankState } from "../state.ts";
import { giveBoat } from "./boat.ts";
import { isInRange } from "./power-ups.ts";

const HELMET_TICKS = 300;
const STUN_TICKS = 180;

/** Comes after the players have had their chance. */
export function stealPowerUp(state: TankState, events: TankEvent[]): void {
  const { powerUp, tick } = state;
  if (!powerUp || !state.rules.enemiesTakePowerUps) return;
  const thief = state.tanks.find((tank) => tank.side === "enemy" && tank.moving && isInRange(tank, powerUp));
  if (!thief) return;
  const { kind, x, y } = powerUp;
  state.powerUp = null;
  events.push({ type: "powerUpStolen", tick, kind, x: x / CELL, y: y / CELL });
  takeEffect(state, kind, thief, events);
}

function takeEffect(state: TankState, kind: PowerUpKind, thief: Tank, events: TankEvent[]): void {
  const exposed = state.tanks.filter(
    ({ side, arrivalTicks, shieldTicks }) => side === "player" && arrivalTicks === 0 && shieldTicks === 0,
  );
  switch (kind) {
    case "star":
      thief.stars = Math.max(thief.stars ?? 0, 1);
      break;
    case "gun":
      thief.stars = MOST_STARS;
      break;
    case "boat":
      giveBoat(thief);
      break;
    case "helmet":
      thief.shieldTicks = HELMET_TICKS;
      break;
    case "grenade":
      for (const tank of exposed) hurt(state, tank, -1, events);
      break;
    case "clock":
      for (const tank of exposed) {
        tank.stunTicks = STUN_TICKS;
        events.push({ type: "stunned", ...aboutTank(state.tick, tank) });
      }
      break;
    case "shovel":
      for (const index of BASE_WALL)
        if (state.cells[index] === Cell.brick) emptyCell(state, index, "down", events);
      break;
    case "tank":
      for (const tank of state.tanks) tank.hp = HITS[tank.kind];
  }
}
