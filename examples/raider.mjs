// A bot for versus: it digs its way to the other base, and turns on any rival in its row or column.
// Run it with `brick-and-steel run raider.mjs --mode versus`.
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
/** A cell of brick takes about as long to shoot as two take to drive. */
const COSTS = { ".": 0, "%": 0, "-": 0, "#": 2 };

export default function raider({ cells, players, tanks }, seat) {
  const me = tanks.find(({ id }) => id === players[seat].tank);
  if (!me) return {};
  const [home, goal] = me.team === 0 ? [24, 0] : [0, 24];
  const here = { x: Math.round(me.x), y: Math.round(me.y) };

  const rival = tanks.find(
    (tank) => tank.team !== me.team && !tank.shielded && wayTo(cells, here, tank, "#@"),
  );
  const move = rival
    ? wayTo(cells, here, rival, "#@")
    : (wayTo(cells, here, { x: 12, y: goal }, "@") ?? firstStep(cells, here, goal, home));
  const facesHome = move === wayTo(cells, here, { x: 12, y: home }, "@", 3);
  return { move, fire: !facesHome };
}

/** The way to fire at a tank or a base, if it is in line and none of `walls` lies between. */
function wayTo(cells, from, to, walls, width = 1) {
  return Object.keys(STEPS).find((way) => {
    const [dx, dy] = STEPS[way];
    for (let { x, y } = from; cells[y + 1]?.[x + 1] && x >= 0 && y >= 0; x += dx, y += dy) {
      if (cellsUnder(cells, x, y).some((cell) => walls.includes(cell))) return false;
      if (Math.abs(to.x - x) < (dx ? 1 : width) && Math.abs(to.y - y) < (dy ? 1 : width)) return true;
    }
    return false;
  });
}

/** Spreads out from the other base, cheapest first, until it comes to this tank. */
function firstStep(cells, here, goal, home) {
  const byCost = [[{ x: 12, y: goal }]];
  const seen = new Set();
  for (const [cost, places = []] of byCost.entries()) {
    for (const { x, y, way } of places) {
      if (x === here.x && y === here.y) return way;
      if (seen.has(26 * y + x)) continue;
      seen.add(26 * y + x);
      for (const [back, [dx, dy]] of Object.entries(STEPS)) {
        const next = { x: x - dx, y: y - dy, way: back };
        const price = cellsUnder(cells, next.x, next.y).reduce((sum, cell) => sum + COSTS[cell], 1);
        const isHome = Math.abs(next.x - 12) < 3 && Math.abs(next.y - home) < 3;
        // Steel, water and the edge have no cost, which makes the price NaN.
        if (price && !isHome) (byCost[cost + price] ??= []).push(next);
      }
    }
  }
  return undefined;
}

function cellsUnder(cells, x, y) {
  return [cells[y]?.[x], cells[y]?.[x + 1], cells[y + 1]?.[x], cells[y + 1]?.[x + 1]];
}
