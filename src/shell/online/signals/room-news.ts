import type { RoomView } from "../../../engine/net/server-messages.ts";
import { type Presence, presenceOf } from "./presence.ts";

export interface News {
  readonly kind: Presence | "joined" | "left" | "leftToBot" | "host" | "ownHost";
  readonly member: number;
  /** The first that they have, or had until now. */
  readonly seat?: number;
}

/** Says what has changed from one view of a room to the next. */
export class RoomNews {
  private readonly own: number;
  private view: RoomView;
  private presences: ReadonlyMap<number, Presence>;

  constructor(own: number, view: RoomView) {
    this.own = own;
    this.view = view;
    this.presences = new Map(view.members.map((member) => [member.id, presenceOf(view, member)]));
  }

  /** `isPlayed` is false in a pause and between matches. `hasBots` says whether a bot takes a seat that is left. */
  take(view: RoomView, { isPlayed, hasBots }: { isPlayed: boolean; hasBots: boolean }): News[] {
    const { own, view: before, presences: earlier } = this;
    const presences = new Map<number, Presence>();
    const news: News[] = [];
    const add = (kind: News["kind"], member: number, { seats }: RoomView): void => {
      news.push({ kind, member, ...(seats.includes(member) && { seat: seats.indexOf(member) }) });
    };

    for (const member of view.members) {
      const { id } = member;
      const was = earlier.get(id);
      const now = presenceOf(view, member);
      // A view lists no stand-ins while time stands still, which does not mean that their players are back.
      const presence = was === "driven" && (!isPlayed || now !== "present") ? was : now;
      presences.set(id, presence);
      if (id === own || presence === was) continue;
      if (!was) add("joined", id, view);
      else if (view.seats.includes(id)) add(presence, id, view);
    }
    for (const { id } of before.members.filter((member) => !presences.has(member.id)))
      add(hasBots && before.seats.includes(id) ? "leftToBot" : "left", id, before);
    if (view.host !== before.host) add(view.host === own ? "ownHost" : "host", view.host, view);

    this.view = view;
    this.presences = presences;
    return news;
  }
}
