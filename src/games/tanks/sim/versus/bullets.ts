// Contacts at the same instant all happen, so that the older bullet has no edge.
import { advance, meetingSubstep, substepAfter, SUBSTEPS } from "../combat/bullets.ts";
import { endBullet } from "../combat/hits.ts";
import { breakWall, gapToWall, obstacleOf, struckPieces } from "../combat/walls.ts";
import type { TankEvent } from "../events.ts";
import { BULLET, CELL, Cell, GRID, indicesOf } from "../field.ts";
import { gapToTank } from "../movement/sweep.ts";
import { sinkBoat } from "../rewards/boat.ts";
import type { Bullet, Tank, TankState } from "../state.ts";
import { destroyRival } from "./returns.ts";
import type { Round } from "./round.ts";
import { BASES, isRuined, teamAt, teamOf, WALLS } from "./teams.ts";

interface Contact {
  readonly bullet: Bullet;
  readonly substep: number;
  readonly distance: number;
  readonly met: "bullet" | "terrain" | Tank;
}

export function moveBulletsAtOnce(state: TankState, round: Round, events: TankEvent[]): void {
  for (let contacts = firstContacts(state); contacts.length > 0; contacts = firstContacts(state)) {
    for (const { bullet, distance } of contacts) advance(bullet, distance);
    // All see the walls as they stood before any of them struck.
    const blows = contacts
      .filter(({ met }) => met === "terrain")
      .map(({ bullet }) => strike(state, bullet, events));
    for (const blow of blows) blow();

    for (const { bullet, met } of contacts.toSorted((one, other) => one.bullet.seat - other.bullet.seat)) {
      if (met === "bullet") endBullet(state, bullet, "bullet", events);
      else if (met !== "terrain") hitTank(state, round, bullet, met, events);
    }
  }
  for (const bullet of state.bullets) advance(bullet, bullet.speed);
}

function firstContacts(state: TankState): Contact[] {
  let first: Contact[] = [];
  for (const bullet of state.bullets) {
    const contact = contactOf(state, bullet);
    if (!contact || contact.substep > (first[0]?.substep ?? SUBSTEPS)) continue;
    if (contact.substep === first[0]?.substep) first.push(contact);
    else first = [contact];
  }
  return first;
}

/** On a tie a bullet meets another bullet, then a rival, then a partner, then terrain. */
function contactOf(state: TankState, bullet: Bullet): Contact | undefined {
  const { x, y, dir, speed, seat } = bullet;
  const team = teamOf(seat);
  let distance = gapToWall(state, x, y, dir, speed);
  let met: Contact["met"] = "terrain";
  let least = Infinity;
  for (const [at, { tankId }] of state.players.entries()) {
    const tank = at === seat ? undefined : state.tanks.find(({ id }) => id === tankId);
    if (!tank || tank.arrivalTicks > 0) continue;
    const gap = gapToTank(tank, x - BULLET / 2, y - BULLET / 2, BULLET, dir);
    const rank = 2 * gap + Number(tank.team === team);
    if (gap > distance || rank >= least) continue;
    [distance, met, least] = [gap, tank, rank];
  }

  let substep = substepAfter(distance, speed);
  for (const other of state.bullets) {
    if (teamOf(other.seat) === team) continue;
    const meeting = meetingSubstep(bullet, other, state.rules.clashDistance);
    if (meeting <= substep) [substep, met] = [meeting, "bullet"];
  }
  if (substep > SUBSTEPS) return undefined;
  if (met === "bullet") distance = Math.floor((speed * substep) / SUBSTEPS);
  return { bullet, substep, distance, met };
}

/** Ends a bullet on terrain, and returns what then does the damage. */
function strike(state: TankState, bullet: Bullet, events: TankEvent[]): () => void {
  const { cells, tick } = state;
  const struck = struckPieces(state, bullet);
  const on = obstacleOf(state, struck);
  const team = teamAt(bullet.y / CELL);
  endBullet(state, bullet, on, events);
  return () => {
    for (const piece of struck) breakWall(state, piece, bullet, events);
    if (isRuined(cells, team)) return;
    if (on === "base") {
      const base = BASES[team];
      for (const index of indicesOf(base)) cells[index] = Cell.ruin;
      events.push({ type: "baseRuined", tick, team, x: base.column + 1, y: base.row + 1 });
    } else if (struck.some(([x, y]) => WALLS[team].includes((y >> 1) * GRID + (x >> 1)))) {
      events.push({ type: "baseWallHit", tick, team, x: bullet.x / CELL, y: bullet.y / CELL });
    }
  };
}

function hitTank(state: TankState, round: Round, bullet: Bullet, tank: Tank, events: TankEvent[]): void {
  const on = tank.team === teamOf(bullet.seat) ? "friend" : tank.shieldTicks > 0 ? "shield" : "tank";
  endBullet(state, bullet, on, events);
  if (on !== "tank") return;
  if (tank.boat) sinkBoat(state, tank, events);
  else destroyRival(state, round, tank, bullet.seat, events);
}
