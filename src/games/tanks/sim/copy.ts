// Rollback and a bot that looks ahead copy a state many times a tick. Only the fields that every match has are named
// here, in the order in which they are made, so that a copy has its original's hidden class. The rest need no line.
import { copyOf, withOtherFields } from "../../../engine/core/copy.ts";
import type { Bullet, Player, Tank, TankState } from "./state.ts";

/** It shares the rules, the plan and the roster, which are only ever replaced whole. */
export function copy(state: TankState): TankState {
  const copied: TankState = {
    tick: state.tick,
    outcome: state.outcome,
    rules: state.rules,
    stageNumber: state.stageNumber,
    random: { word: state.random.word },
    pace: state.pace,
    cells: state.cells.slice(),
    pieces: state.pieces.slice(),
    players: state.players.map(copyPlayer),
    tanks: state.tanks.map(copyTank),
    bullets: state.bullets.map(copyBullet),
    nextId: state.nextId,
    enemiesLeft: state.enemiesLeft,
    enemiesToCome: state.enemiesToCome,
    arrivalGapTicks: state.arrivalGapTicks,
    roster: state.roster,
    nextEntry: state.nextEntry,
    wrecks: copyOf(state.wrecks),
    powerUp: copyOf(state.powerUp),
    freezeTicks: state.freezeTicks,
    shovelTicks: state.shovelTicks,
    wallToBuild: state.wallToBuild.slice(),
    ending: copyOf(state.ending),
  };
  if (state.plan) copied.plan = state.plan;
  return withOtherFields(state, copied);
}

function copyPlayer(player: Player): Player {
  return withOtherFields(player, {
    lives: player.lives,
    score: player.score,
    stars: player.stars,
    extraLifeWon: player.extraLifeWon,
    bonus: player.bonus,
    slide: player.slide,
    outTick: player.outTick,
    kills: copyOf(player.kills),
    tankId: player.tankId,
    returnTicks: player.returnTicks,
    fireHeld: player.fireHeld,
    repeatTicks: player.repeatTicks,
  });
}

function copyTank(tank: Tank): Tank {
  return withOtherFields(tank, {
    id: tank.id,
    side: tank.side,
    kind: tank.kind,
    x: tank.x,
    y: tank.y,
    dir: tank.dir,
    hp: tank.hp,
    moving: tank.moving,
    arrivalTicks: tank.arrivalTicks,
    shieldTicks: tank.shieldTicks,
    decisionTicks: tank.decisionTicks,
    travelled: tank.travelled,
    flashing: tank.flashing,
    stunTicks: tank.stunTicks,
    burstsUntil: tank.burstsUntil.slice(),
    berth: tank.berth,
    intent: tank.intent,
    stride: tank.stride,
  });
}

function copyBullet(bullet: Bullet): Bullet {
  return withOtherFields(bullet, {
    id: bullet.id,
    owner: bullet.owner,
    side: bullet.side,
    seat: bullet.seat,
    breaksSteel: bullet.breaksSteel,
    x: bullet.x,
    y: bullet.y,
    dir: bullet.dir,
    speed: bullet.speed,
  });
}
