// The messages that may change the room's view: a member's wishes and votes, and the host's choices.
import { Attention, type ClientMessage } from "../../engine/net/client-messages.ts";
import type { Denial, Ending } from "../../engine/net/refusal.ts";
import type { Member } from "./member.ts";
import type { Sender } from "./play-messages.ts";

interface LobbySender extends Sender {
  /** Takes someone's place away for good. */
  readonly forget: (member: Member, ending: Ending) => void;
}

export function takeLobbyMessage(sender: LobbySender, message: ClientMessage): Denial | undefined {
  const { member, members, game, nowMs } = sender;
  const [type, payload] = message;
  const { run } = game;
  member.noteAttention(Attention.looking, nowMs);
  const mayVote = game.votersAt(nowMs).includes(member.id);
  switch (type) {
    case "name":
      member.rename(payload);
      break;
    case "wantSeats":
      member.wantsSeats = payload;
      break;
    case "votePause":
      if (mayVote) run?.votes.votePause(member.id, payload);
      break;
    case "voteNext":
      if (mayVote && run?.match.id === payload.match && run.match.isOver)
        run.voteNext(member.id, payload.choice, nowMs);
      break;
    case "speed":
      if (mayVote) run?.setSpeed(payload, nowMs);
      break;
    case "leave":
      sender.forget(member, "ended");
      break;
    default:
      return member.id === members.host ? takeFromHost(sender, message) : "notHost";
  }
  return undefined;
}

function takeFromHost(
  { game, members, nowMs, forget }: LobbySender,
  [type, payload]: ClientMessage,
): Denial | undefined {
  switch (type) {
    case "choose":
      return game.choose(payload);
    case "addBot":
      return game.addBot();
    case "removeBot":
      game.removeBot(payload);
      break;
    case "swapSeats":
      game.swapSeats(...payload);
      break;
    case "remove": {
      const member = members.find(payload);
      if (!member || member.id === members.host) break;
      members.keepOut(member);
      forget(member, "removed");
      break;
    }
    case "lock":
      members.isLocked = payload;
      break;
    case "start":
      game.start(nowMs);
      break;
    case "toLobby":
      game.toLobby();
      break;
    default:
  }
  return undefined;
}
