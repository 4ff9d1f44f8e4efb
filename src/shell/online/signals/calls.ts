import { signal } from "@preact/signals";
import type { Speaker } from "../../../engine/audio/speaker.ts";
import type { OnlineRun, Point } from "../../../engine/game/online-game.ts";
import type { Controller } from "../../../engine/input/controllers.ts";
import { Allowance } from "../../../engine/net/allowance.ts";
import type { Call } from "../../../engine/net/client-messages.ts";
import { CALL_RATE } from "../../../engine/net/limits.ts";
import type { ServerPayloads } from "../../../engine/net/server-messages.ts";
import type { RoomVisit } from "../room-visit.ts";
import { cueOf } from "./call-sounds.ts";
import { isolated, nameOfSeat } from "./players.ts";
import { SHOWN_MS, type Signs } from "./signs.ts";
import { words } from "./words/index.ts";

/** It outlasts a match and a room. */
export const areCallsMuted = signal(false);

interface Needs {
  readonly visit: RoomVisit;
  readonly run: OnlineRun;
  readonly signs: Signs;
  readonly speaker: Pick<Speaker, "play">;
}

/** Makes this machine's calls during one match, and shows everyone's. */
export class Calls {
  private readonly needs: Needs;
  private readonly allowance = new Allowance(CALL_RATE, performance.now());

  constructor(needs: Needs) {
    this.needs = needs;
  }

  /** Returns a function that stops the listening. */
  listen(): () => void {
    const { visit } = this.needs;
    return visit.onCall((heard) => {
      // One's own calls were shown as they were made.
      if (heard.member !== visit.client.welcome.peek()?.member && !areCallsMuted.peek()) this.show(heard);
    });
  }

  /** `player` counts the people at this machine from 0. "Here" marks the caller's own place, unless given another. */
  make(call: Call, player = 0, place?: Point): void {
    const { visit, run, signs } = this.needs;
    const { client } = visit;
    const member = client.welcome.peek()?.member;
    if (member === undefined) return;
    if (!this.allowance.spend(1, performance.now())) {
      signs.lines.add(`call ${member}`, { text: words.calls.tooFast }, SHOWN_MS.call);
      return;
    }
    const seat = client.ownSeats.peek()[player] ?? client.ownSeats.peek()[0];
    const at = call === "here" && seat !== undefined ? (place ?? run.placeOf(seat)) : undefined;
    const made = { call, ...(seat !== undefined && { seat }), ...(at && { at: { x: at.x, y: at.y } }) };
    client.send(["call", made]);
    this.show({ ...made, member });
  }

  /** Which of the people at this machine has a controller. */
  playerWith(controller: Controller): number {
    const { visit, run } = this.needs;
    const ownSeats = visit.client.ownSeats.peek();
    return Math.max(
      0,
      ownSeats.findIndex((seat) => run.controllersOf?.(seat).includes(controller)),
    );
  }

  /** Takes a pixel of the window. Only players can mark the field. */
  mark(pixel: Point): void {
    const { visit, run } = this.needs;
    const place = run.pointAt(pixel);
    if (place && visit.client.ownSeats.peek().length > 0) this.make("here", 0, place);
  }

  private show({ call, member, seat, at }: ServerPayloads["call"]): void {
    const { visit, signs, speaker } = this.needs;
    const isOwn = member === visit.client.welcome.peek()?.member;
    const name =
      seat === undefined
        ? words.calls.spectator(isolated(isOwn ? words.roster.you : visit.nameOf(member)))
        : isolated(nameOfSeat(visit, seat));
    const text = words.calls.line(name, words.calls.cries[call]);
    signs.lines.add(`call ${member}`, { text, seat, call }, SHOWN_MS.line);
    // There may be many spectators, and they must not get in the players' way.
    if (seat === undefined) return;
    speaker.play(cueOf(call));
    if (call === "here" && at && this.isOnField(at)) signs.markers.add(seat, { seat, at }, SHOWN_MS.marker);
    else signs.labels.add(seat, { seat, call }, SHOWN_MS.call);
  }

  private isOnField(point: Point): boolean {
    const { run } = this.needs;
    const pixel = run.pixelOf(point);
    return pixel !== undefined && run.pointAt(pixel) !== undefined;
  }
}
