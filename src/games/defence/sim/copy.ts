// The fields are named in the order in which they are made, so that a copy has its original's hidden class. With
// several classes of enemy, a tick takes half as long again.
import { copyOf, withOtherFields } from "../../../engine/core/copy.ts";
import type { DefenceState, Enemy, Shot, Tower } from "./state.ts";
import type { Status } from "./status.ts";

/** It shares what never changes. */
export function copy(state: DefenceState): DefenceState {
  const copied: DefenceState = {
    tick: state.tick,
    outcome: state.outcome,
    setup: state.setup,
    routes: state.routes,
    money: state.money,
    lives: state.lives,
    kills: state.kills,
    wave: state.wave,
    wavesHeld: state.wavesHeld,
    breakTicks: state.breakTicks,
    waiting: state.waiting.slice(),
    enemies: state.enemies.map(copyEnemy),
    towers: state.towers.map(copyTower),
    shots: state.shots.map(copyShot),
    nextId: state.nextId,
  };
  if (state.drawbridges) copied.drawbridges = state.drawbridges;
  return withOtherFields(state, copied);
}

// prettier-ignore
function copyEnemy(enemy: Enemy): Enemy {
  const { id, kind, route, wave, flies, fullHp, hp, distance, left, leg, x, y, slowPercent, slowTicks } = enemy;
  const status = enemy.status && copyStatus(enemy.status);
  return { id, kind, route, wave, flies, fullHp, hp, distance, left, leg, x, y, slowPercent, slowTicks, status };
}

function copyStatus(status: Status): Status {
  return {
    phase: status.phase,
    sight: status.sight,
    inTunnel: status.inTunnel,
    shielded: status.shielded,
    armourLost: status.armourLost,
    revealedUntil: status.revealedUntil,
    markedUntil: status.markedUntil,
    frozenUntil: status.frozenUntil,
    groundedUntil: status.groundedUntil,
    nextFreeze: status.nextFreeze,
    nextThrow: status.nextThrow,
    nextAbility: status.nextAbility,
    burn: status.burn,
    adaptation: copyOf(status.adaptation),
  };
}

// prettier-ignore
function copyTower(tower: Tower): Tower {
  const { slot, kind, x, y, level, aim, target, reloadTicks, spent, specialist, onHill, cooled, jammedUntil, streak } = tower;
  return { slot, kind, x, y, level, aim, target, reloadTicks, spent, specialist, onHill, cooled, jammedUntil, streak };
}

// prettier-ignore
function copyShot({ kind, level, target, atFlier, fromX, fromY, x, y, ticksLeft, specialist, streak }: Shot): Shot {
  return { kind, level, target, atFlier, fromX, fromY, x, y, ticksLeft, specialist, streak };
}
