import type { OnlineRun } from "../../../engine/game/online-game.ts";
import type { RoomVisit } from "../room-visit.ts";
import { SHOWN_MS, type Signs } from "./signs.ts";

/** Ten times a second is soon enough. */
const LOOK_EVERY_TICKS = 6;

/**
 * Shows each seat's name now, and again when it returns to the field or its player takes it back from the bot.
 * Returns a function that stops it.
 */
export function showNames(
  { client }: RoomVisit,
  run: OnlineRun,
  { labels }: Signs,
): (() => void) | undefined {
  if (run.nameDistance) return undefined;
  const wasInPlay: boolean[] = [];
  const look = (): void => {
    const { seats = [], standIns = [] } = client.view.peek() ?? {};
    for (const seat of seats.keys()) {
      const isInPlay = !standIns.includes(seat) && run.placeOf(seat) !== undefined;
      const shownMs = client.ownSeats.peek().includes(seat) ? SHOWN_MS.ownName : SHOWN_MS.name;
      if (isInPlay && !wasInPlay[seat] && !labels.find(seat)?.call) labels.add(seat, { seat }, shownMs);
      wasInPlay[seat] = isInPlay;
    }
  };
  let ticks = 0;
  return run.runner.listen({ onTick: () => ticks++ % LOOK_EVERY_TICKS === 0 && look() });
}
