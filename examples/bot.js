// A small bot: it turns to face any enemy in its row or column, and fires. Run it with `node examples/bot.js`.
import { createMatch } from "brick-and-steel/sim";

/** From this row up, no shot to the side can reach the base's wall. */
const POST_ROW = 20;

function decide({ tanks, players }) {
  const me = tanks.find(({ id }) => id === players[0].tank);
  if (!me) return {};
  if (me.y > POST_ROW) return { move: "up", fire: true };
  const distance = ({ x, y }) => Math.abs(x - me.x) + Math.abs(y - me.y);
  const [target] = tanks
    .filter((tank) => tank.side === "enemy" && wayTo(me, tank))
    .sort((one, other) => distance(one) - distance(other));
  if (!target) return {};
  const way = wayTo(me, target);
  return way === me.dir ? { fire: true } : { move: way };
}

function wayTo(from, to) {
  if (Math.abs(to.x - from.x) < 1) return to.y < from.y ? "up" : "down";
  if (Math.abs(to.y - from.y) < 1) return to.x < from.x ? "left" : "right";
  return undefined;
}

for (const seed of [1, 2, 3]) {
  const match = createMatch({ game: "tanks", stage: 2, seed, difficulty: "easy" });
  let seen = match.snapshot();
  while (seen.outcome === "playing" && seen.tick < 60 * 60 * 10) {
    match.step([decide(seen)]);
    seen = match.snapshot();
  }
  console.log(`Seed ${seed}: ${seen.outcome} after ${seen.tick} ticks, with ${seen.players[0].score} points`);
}
