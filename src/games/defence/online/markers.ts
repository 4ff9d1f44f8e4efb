// Which slot each of a room's players points at, or where they aim a power.
import { effect } from "@preact/signals";
import type { RoomPlace } from "../../../engine/game/online-game.ts";
import { orderCodes } from "../order-codes.ts";
import type { PowerCommand } from "../sim/state.ts";

type Client = RoomPlace["client"];

/** Those of the tank battle's seats, which differ in every kind of colour blindness. */
const SEAT_COLOURS = ["#ffc733", "#1fb4ff", "#22ff99", "#8a30ff"] as const;
/** A mouse that sweeps the field passes many slots. */
const SEND_GAP_MS = 100;
/** A lower number is a slot. From here on, it is this plus the code of a power's command. */
const FIRST_AIM = 1000;

export type Pointed = { readonly slot: number } | PowerCommand;

export function codeOf(pointed: Pointed | undefined): number | undefined {
  return pointed && ("slot" in pointed ? pointed.slot : FIRST_AIM + orderCodes.encode(pointed));
}

export function pointedBy(code: number | undefined): Pointed | undefined {
  if (code === undefined) return undefined;
  if (code < FIRST_AIM) return { slot: code };
  const command = orderCodes.decode(code - FIRST_AIM);
  return command?.type === "power" ? command : undefined;
}

export function colourOf(seat: number): string {
  return SEAT_COLOURS[seat] ?? SEAT_COLOURS[0];
}

/** What the room last heard from a seat's player, if they are there. It may be any whole number. */
export function cursorOf({ view, cursors }: Client, seat: number): number | undefined {
  const member = view.value?.members.find(({ id }) => id === view.value?.seats[seat]);
  return member?.isConnected && !member.isAway ? (cursors.value.get(member.id) ?? undefined) : undefined;
}

/** Tells the room of each change in `marked`, which reads signals. Returns a function that takes the marker away. */
export function shareCursor(client: Pick<Client, "send">, marked: () => number | undefined): () => void {
  let [wanted, sent]: (number | null | undefined)[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    timer = undefined;
    if (wanted === sent) return;
    client.send(["cursor", (sent = wanted ?? null)]);
    timer = setTimeout(send, SEND_GAP_MS);
  };
  const stop = effect(() => {
    wanted = marked() ?? null;
    if (timer === undefined) send();
  });
  return () => {
    stop();
    clearTimeout(timer);
    if (sent !== null) client.send(["cursor", null]);
  };
}
