import type { VNode } from "preact";
import type { Renderer } from "../../../engine/render/renderer.ts";
import { Portrait } from "../../../engine/ui/portrait.tsx";
import { addSubject, emptyField, takePortraitsOf } from "../view/portraits.ts";

/** Near enough to leave out the mark that floats over the tank. */
const CLOSE = { x: 1.15, z: 0.95, span: 2.7, turn: -0.5 };

/** A player's tank in a seat's colour. */
export function SeatPortrait({ seat, label }: { seat: number; label: string }): VNode {
  return <Portrait name={String(seat)} label={label} take={takeSeatPortraits} />;
}

function takeSeatPortraits(renderer: Renderer): Map<string, HTMLCanvasElement> {
  const field = emptyField("standard", 4);
  const subjects = field.players.map((player, seat) => {
    const place = { column: 4 + 5 * seat, row: 10 };
    player.tankId = addSubject(field, "player", place).id;
    return { name: String(seat), state: field, place, angle: CLOSE };
  });
  return takePortraitsOf(renderer, field, subjects);
}
