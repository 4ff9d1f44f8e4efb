// The frequent messages, which change nothing in the room's view.
import {
  Attention,
  type Call,
  type ClientMessage,
  type ClientPayloads,
} from "../../engine/net/client-messages.ts";
import type { ServerMessage } from "../../engine/net/server-messages.ts";
import type { Member } from "./member.ts";
import type { Members } from "./members.ts";
import type { RoomGame } from "./room-game.ts";

/** Who sent a message, to which room and when. */
export interface Sender {
  readonly member: Member;
  readonly members: Members;
  readonly game: RoomGame;
  readonly nowMs: number;
}

/** All other calls would give a team's plan away. */
const FOR_RIVALS_TOO: readonly Call[] = ["thanks", "sorry"];

/** False for any other message. */
export function takePlayMessage(sender: Sender, [type, payload]: ClientMessage): boolean {
  const { member, members, game, nowMs } = sender;
  const { seats, run } = game;
  switch (type) {
    case "ping":
      member.noteAttention(payload[1], nowMs);
      member.pingMs = payload[2];
      member.peer?.send(["pong", [payload[0], Math.round(nowMs)]]);
      return true;
    case "input": {
      const [match, tick, seat, code] = payload;
      if (run?.match.id !== match || seats[seat] !== member.id) return true;
      run.match.receiveInput(tick, seat, code);
      if (code !== 0) member.noteAttention(Attention.driving, nowMs);
      return true;
    }
    case "order": {
      const [match, afterTick, code, premise] = payload;
      if (run?.match.id === match && seats.includes(member.id))
        run.match.receiveOrder({ afterTick, code, premise, member: member.id });
      return true;
    }
    case "call":
      passOnCall(sender, payload);
      return true;
    case "cursor":
      if (!seats.includes(member.id)) return true;
      member.cursor = payload;
      members.broadcast(["cursor", [member.id, payload]]);
      return true;
    case "resync":
      if (run) member.peer?.send(run.wholeMatch());
      return true;
    default:
      return false;
  }
}

/** Someone who watches has no seat to call from, no place to mark and no rivals. */
function passOnCall(
  { member, members, game }: Sender,
  { call, seat: claimed, at }: ClientPayloads["call"],
): void {
  const own = game.seatsOf(member.id);
  const seat = own.find((each) => each === claimed) ?? own[0];
  const team = seat === undefined || FOR_RIVALS_TOO.includes(call) ? undefined : game.teamOf(seat);
  const message: ServerMessage = [
    "call",
    { call, member: member.id, ...(seat !== undefined && { seat, at }) },
  ];
  for (const { id, peer } of members.all) {
    const teams = game.seatsOf(id).map((each) => game.teamOf(each));
    if (team === undefined || teams.length === 0 || teams.includes(team)) peer?.send(message);
  }
}
