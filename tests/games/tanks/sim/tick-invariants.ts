// What must hold between the states before and after one tick, and its events.
import { ruinsIn } from "./invariants.ts";

/** What `tickFault` needs to know of the state before a tick. */
export function noteBefore(state) {
  const { tick, tanks, players, waves, boss } = state;
  return {
    tick,
    tanks: tanks.map(({ id, x, y, hp }) => ({ id, x, y, hp })),
    scores: players.map(({ score }) => score),
    ruins: ruinsIn(state),
    wave: waves?.number,
    bossHp: boss?.hp,
  };
}

export function tickFault(before, state, events) {
  const count = (type, tank) => events.filter((event) => event.type === type && event.tank === tank).length;
  if (state.tick !== before.tick + 1 || events.some(({ tick }) => tick !== state.tick))
    return "the tick is wrong";
  if (events.some(({ x = 0, y = 0 }) => !(x >= 0 && x <= 26 && y >= 0 && y <= 26)))
    return "an event is off the field";

  for (const old of before.tanks) {
    const tank = state.tanks.find(({ id }) => id === old.id);
    if ((events.length > 0 || !tank) && count("tankDestroyed", old.id) !== Number(!tank))
      return `tank ${old.id} and its events disagree on whether it is destroyed`;
    const fault = tank && moveFault(old, tank, state.rules);
    if (fault) return `tank ${old.id} ${fault}`;
    if (tank?.hp < old.hp && count("tankDamaged", old.id) === 0)
      return `tank ${old.id} was damaged in silence`;
  }
  for (const { id } of state.tanks) {
    if (id > (before.tanks.at(-1)?.id ?? 0) && count("tankArriving", id) !== 1)
      return `tank ${id} came in silence`;
  }

  if (state.players.some(({ score }, seat) => score < before.scores[seat])) return "a score has fallen";
  const fallen = ruinsIn(state).map((isRuin, team) => isRuin - before.ruins[team]);
  if (fallen.includes(-1)) return "a ruin was rebuilt";
  if (fallen.includes(1) !== count("baseRuined") > 0) return "a base and its events disagree";
  if (state.waves && state.waves.number !== before.wave + count("waveStarted"))
    return "a wave came in silence";
  if (state.boss?.hp > before.bossHp) return "the boss has healed";
  if (count("ended") !== Number(state.outcome !== "playing")) return "the end and its events disagree";
}

/** A turn may slide a tank onto a grid line. Nothing drives further than a cell in a tick. */
function moveFault(old, { x, y, dir, side }, { longestSlide = 240 }) {
  const [across, down] = [Math.abs(x - old.x), Math.abs(y - old.y)];
  if (Math.max(across, down) > (side === "player" ? 240 : 480)) return "has jumped";
  const slide = dir === "up" || dir === "down" ? across : down;
  if (side === "player" && slide > longestSlide) return `slid ${slide} units`;
}
