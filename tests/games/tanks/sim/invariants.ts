// What must hold after every tick of any match, worked out without the simulation's own geometry.
import { deepStrictEqual, ok } from "node:assert";

const [BRICK, STEEL, WATER, BASE, RUIN] = [1, 2, 4, 6, 7];
const DRIVABLE = [0, 3, 5];
const FLYABLE = [...DRIVABLE, WATER];
const FIELD = 26 * 240;
const BOTTOM_BASE = [636, 637, 662, 663];
const BOTTOM_WALL = [609, 610, 611, 612, 635, 638, 661, 664];
const turned = (indices) => indices.map((index) => 675 - index);
export const WALLS = [...BOTTOM_WALL, ...turned(BOTTOM_WALL)];

const enemiesIn = ({ tanks }) => tanks.filter(({ side }) => side === "enemy");
const isOnField = ({ x, y }, size = 0) => x >= 0 && y >= 0 && x + size <= FIELD && y + size <= FIELD;
const basesOf = ({ versus }) => (versus ? [BOTTOM_BASE, turned(BOTTOM_BASE)] : [BOTTOM_BASE]);
export const ruinsIn = (state) => basesOf(state).map(([index]) => state.cells[index] === RUIN);

/** The first cell under a square for which `test` holds, as "column,row". */
function cellUnder({ cells }, { x, y }, size, test) {
  for (let row = Math.floor(y / 240); row * 240 < y + size; row++) {
    for (let column = Math.floor(x / 240); column * 240 < x + size; column++)
      if (test(cells[row * 26 + column], row * 26 + column)) return `${column},${row}`;
  }
}

function tankFault(state) {
  const { tanks, bullets, players, rules } = state;
  for (const tank of tanks) {
    const { id, x, y, floats } = tank;
    if (!Number.isInteger(x) || !Number.isInteger(y)) return `tank ${id} is between units`;
    if (!isOnField(tank, 480)) return `tank ${id} is off the field`;
    const wall = cellUnder(state, tank, 480, (cell) => !(floats ? FLYABLE : DRIVABLE).includes(cell));
    if (wall) return `tank ${id} is in cell ${wall}`;
    const overlaps = (other) => other !== tank && Math.abs(other.x - x) < 480 && Math.abs(other.y - y) < 480;
    if (tanks.some(overlaps)) return `tank ${id} is in another`;

    const player = players.find(({ tankId }) => tankId === id);
    if (tank.side === "player" && !player?.lives) return `tank ${id} is no living player's`;
    const inFlight = bullets.filter(({ owner }) => owner === id).length;
    if (inFlight > (player ? rules.playerBullets + Number(player.stars > 1) : 1))
      return `tank ${id} has ${inFlight} bullets`;
    if (tank.hp < 1) return `tank ${id} has no hits left`;
  }
}

/** A wall round a base may be built over a bullet, which it then stops. */
function bulletFault({ cells, pieces, bullets, rules }) {
  for (const bullet of bullets) {
    const { id, x, y } = bullet;
    if (!isOnField(bullet)) return `bullet ${id} is off the field`;
    const index = Math.floor(y / 240) * 26 + Math.floor(x / 240);
    const quarter = 1 << ((Math.floor(x / 120) % 2) + 2 * (Math.floor(y / 120) % 2));
    const cell = cells[index];
    const isOpen =
      cell === BRICK
        ? !(pieces[index] & quarter)
        : cell === RUIN
          ? !rules.ruinStopsBullets
          : FLYABLE.includes(cell);
    if (!isOpen && !WALLS.includes(index)) return `bullet ${id} is in a wall`;
  }
}

function bossFault(state) {
  const { boss, tanks } = state;
  if (!boss) return;
  if (!isOnField(boss, 960)) return "the boss is off the field";
  if (boss.hp < 0 || boss.hp > boss.fullHp || (boss.hp === 0) !== (boss.doing === "exploding"))
    return `the boss has ${boss.hp} hits left while ${boss.doing}`;
  if (boss.cargo < 0) return "the boss has dropped too many tanks";
  if (boss.doingTicks > 3600) return `the boss is stuck in ${boss.doing}`;
  if (boss.hidden) return;
  const under = tanks.find(
    ({ x, y }) => Math.abs(x - boss.x - 240) < 720 && Math.abs(y - boss.y - 240) < 720,
  );
  if (under) return `tank ${under.id} is in the boss`;
  const wall = boss.doing !== "arriving" && cellUnder(state, boss, 960, (cell) => !DRIVABLE.includes(cell));
  if (wall) return `the boss is in cell ${wall}`;
}

function hazardFault({ hazards = [] }) {
  for (const hazard of hazards) {
    if (!isOnField(hazard)) return `a ${hazard.kind} is off the field`;
    if (hazard.ticksLeft < 1 || hazard.ticksLeft > hazard.ticks)
      return `a ${hazard.kind} has outlived its time`;
  }
}

function countFault(state) {
  const { tanks, bullets, hazards = [], players, rules, nextId, enemiesLeft, enemiesToCome } = state;
  for (const list of [tanks, bullets, hazards])
    if (list.some(({ id }, at) => id >= (list[at + 1]?.id ?? nextId))) return "ids are out of order";
  if (enemiesToCome < 0 || enemiesLeft - enemiesToCome !== enemiesIn(state).length)
    return "enemies are miscounted";
  if (players.some(({ lives, stars }) => lives < 0 || stars < 0 || stars > (rules.hasTopLevel ? 4 : 3)))
    return "a player's lives or stars are out of range";
  const most = rules.enemiesAtOnce + (players.length > 1 ? rules.pairExtraEnemies : 0);
  if (!state.boss && enemiesIn(state).length + state.wrecks.length > most) return "too many enemies";
}

function boatFault(state) {
  for (const tank of state.tanks) {
    const mayFloat = tank.boat || tank.kind === "hover";
    if (tank.boat && !tank.floats) return `tank ${tank.id} has a boat that does not float`;
    // A boat can sink after its tank was last looked at.
    const hasJustSunk = tank.boat === false && (tank.shieldTicks > 0 || tank.side === "enemy");
    if (tank.floats && !mayFloat && !hasJustSunk && !cellUnder(state, tank, 480, (cell) => cell === WATER))
      return `tank ${tank.id} floats with no boat`;
  }
}

function outcomeFault(state) {
  const { outcome, ending, versus, players } = state;
  const ruins = ruinsIn(state);
  if (outcome !== "playing" && outcome !== ending?.outcome) return "the outcome is not the ending's";
  if (versus) return roundFault(state, ruins);
  const isLost = ruins[0] || players.every(({ lives }) => lives === 0);
  const isWon = !isLost && !state.waves && state.enemiesLeft === 0 && !state.boss && !state.bossToCome;
  if (ending?.outcome !== (isLost ? "lost" : isWon ? "won" : undefined))
    return `the ending is ${ending?.outcome}`;
}

function roundFault({ versus, tick, ending, cells, tanks, players }, ruins) {
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);
  if (sum(versus.kills) !== sum(versus.losses)) return "kills and losses differ";
  if (tanks.some(({ id, team }) => team !== players.findIndex(({ tankId }) => tankId === id) % 2))
    return "a tank is in the wrong team";
  if (versus.winner !== (ruins[0] === ruins[1] ? null : Number(ruins[0]))) return "the wrong team has won";
  if (Boolean(ending) !== (ruins.includes(true) || tick >= 18_000)) return "the round ends at the wrong time";
  if (tick >= 10_800 + (ending?.ticks ?? 0) && WALLS.some((index) => [BRICK, STEEL].includes(cells[index])))
    return "a wall has not crumbled";
}

/** These walk the whole state, which is too slow for every tick. */
function wholeStateFault(state) {
  const { cells, pieces } = state;
  if (!isPlainAndWhole(state)) return "not plain integers";
  if (cells.length !== 676 || pieces.some((piece) => piece < 1 || piece > 15))
    return "a brick cell has no brick";
  const bases = basesOf(state);
  const isWhole = (base) => base.every((index) => cells[index] >= BASE && cells[index] === cells[base[0]]);
  if (!bases.every(isWhole) || cells.filter((cell) => cell >= BASE).length !== 4 * bases.length)
    return "a base is out of shape";
}

/** What is wrong with a state of any mode, rule table and number of seats, if anything. */
export function stateFault(state) {
  return (
    tankFault(state) ??
    bulletFault(state) ??
    boatFault(state) ??
    bossFault(state) ??
    hazardFault(state) ??
    countFault(state) ??
    outcomeFault(state) ??
    (state.tick % 50 === 0 ? wholeStateFault(state) : undefined)
  );
}

/** What is wrong with a state of one or two players under the Standard rules, if anything. */
export function standardFault(state) {
  const { cells, tanks, bullets } = state;
  for (const { id, owner, x, y } of bullets) {
    if (!tanks.some((tank) => tank.id === owner)) return `bullet ${id} outlived its tank`;
    const cell = cells[Math.floor(y / 240) * 26 + Math.floor(x / 240)];
    if (!FLYABLE.includes(cell)) return `bullet ${id} is in a wall`;
  }
  if (enemiesIn(state).length > 5) return "too many enemies";
  if (state.tick % 50 === 0 && !isPlainAndWhole(state)) return "not plain integers";
  return tankFault(state);
}

/** The same under the Arcade rules. */
export function arcadeFault(state) {
  const { pieces, players, wrecks } = state;
  const enemies = enemiesIn(state);
  for (const { id, x, y } of enemies) if (x % 240 && y % 240) return `enemy ${id} has left the grid`;
  if (pieces.includes(0)) return "a brick cell has no brick";
  if (enemies.length + wrecks.length > 2 + 2 * players.length) return "too many enemies";
  return tankFault(state);
}

function isPlainAndWhole(value) {
  if (typeof value === "number") return Number.isSafeInteger(value);
  if (value === null || typeof value === "string" || typeof value === "boolean") return true;
  return (
    (Array.isArray(value) || value?.constructor === Object) && Object.values(value).every(isPlainAndWhole)
  );
}

/** Checks a state's counts and outcome against all its events. `atStart` enemies came without an event. */
export function expectEventsToAddUp(state, events, atStart) {
  const enemies = (type) => events.filter((event) => event.type === type && event.side === "enemy").length;
  const [arrived, destroyed] = [atStart + enemies("tankArriving"), enemies("tankDestroyed")];
  ok(arrived <= 20, "arrivals");
  deepStrictEqual(state.enemiesToCome, 20 - arrived, "enemies to come");
  deepStrictEqual(state.enemiesLeft, 20 - destroyed, "enemies left");
  const endings = events.filter(({ type }) => type === "ended").map(({ outcome }) => outcome);
  deepStrictEqual(endings, state.outcome === "playing" ? [] : [state.outcome], "endings");
  return { arrived, destroyed };
}
