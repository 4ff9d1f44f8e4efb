import type { ReadonlySignal } from "@preact/signals";
import type { OnlineGame } from "../../engine/game/online-game.ts";
import type { RoomClient } from "../../engine/net/room-client.ts";
import type { ServerPayloads } from "../../engine/net/server-messages.ts";

/** This page's stay in a room, as its screens see it. */
export interface RoomVisit {
  readonly client: RoomClient;
  /** The room's whole address, once the server has given its code. */
  readonly link: ReadonlySignal<string | undefined>;
  /** The chosen game and its settings, once it has loaded. */
  readonly chosen: ReadonlySignal<{ readonly game: OnlineGame; readonly settings: unknown } | undefined>;
  /** Those that the host can choose from. */
  readonly games: readonly { readonly name: string; title(): string }[];
  chooseGame(name: string): void;
  chooseSettings(settings: unknown): void;
  /** Their own name, or "Guest" and a number. It is known after they have left too. */
  nameOf(member: number): string;
  /** The name is kept for later rooms too. */
  rename(name: string): void;
  /** Returns a function that stops the listening. */
  onCall(listener: (call: ServerPayloads["call"]) => void): () => void;
  /** Leaves this room for the one with that code. */
  joinOther(code: string): void;
  leave(): void;
}
