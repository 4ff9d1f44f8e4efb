import type { VNode } from "preact";
import type { OnlineRun } from "../../../engine/game/online-game.ts";
import type { Phase } from "../../../engine/game/run.ts";
import type { RoomVisit } from "../room-visit.ts";

export interface RoomOverlayProps {
  readonly visit: RoomVisit;
  readonly run: OnlineRun;
  readonly phase: Phase;
}

/** All that tells a player, during a match, that there are other people in it. */
export function RoomOverlay({ visit }: RoomOverlayProps): VNode {
  const members = visit.client.view.value?.members ?? [];
  return <p hidden>{members.map(({ id }) => visit.nameOf(id)).join(", ")}</p>;
}
