import { signal } from "@preact/signals";
import type { GameHost } from "../../../engine/game/host.ts";
import type { OnlineRun, Point, RoomPlace } from "../../../engine/game/online-game.ts";
import { rgb } from "../../../engine/render/colour.ts";
import { DefenceRun, type DefenceRunNeeds } from "../play/defence-run.ts";
import { defencePresentation } from "../presentation.ts";
import type { DefenceTypes } from "../recording.ts";
import { FIELD } from "../sim/map.ts";
import { raceFor } from "../sim/races.ts";
import type { Command } from "../sim/state.ts";
import type { DefenceView } from "../view/defence-view.ts";
import { t } from "../words/index.ts";
import { colourOf, cursorOf, type Pointed, pointedBy } from "./markers.ts";
import { RecentChanges } from "./recent-changes.ts";
import { defenceRoomRules } from "./room-rules.ts";
import type { RoomSettings } from "./settings.ts";
import { words } from "./words/index.ts";

export type DefencePlace = RoomPlace<DefenceTypes, RoomSettings>;
type Needs = DefenceRunNeeds & Pick<GameHost, "speaker">;

const SPEEDS = [1, ...(defenceRoomRules.speeds ?? [])];
/** The room has answered by then, whether with that speed or another. */
const ASKED_SPEED_MS = 1000;

/** A map that is played in a room. The purse, the speed and the pause are everyone's. */
export class RoomRun extends DefenceRun implements OnlineRun {
  override readonly mayOrder: boolean;
  /** Clear of two markers round one slot. */
  readonly nameDistance = 105;
  readonly place: DefencePlace;
  private readonly host: Needs;
  /** It is this for the whole match, although the room gives out the next match's seats before that begins. */
  private readonly seat: number | undefined;
  private readonly changes = new RecentChanges();
  private readonly askedSpeed = signal<number | undefined>(undefined);
  private speedTimer: ReturnType<typeof setTimeout> | undefined;

  /** `earlier` is the run before this. If the server has only sent the state again, what the player had chosen stays. */
  constructor(needs: Needs, place: DefencePlace, earlier?: RoomRun) {
    super(needs, place.match.log, place.match.runner);
    this.host = needs;
    this.place = place;
    [this.seat] = place.client.ownSeats.peek();
    this.mayOrder = this.seat !== undefined;
    this.tipsLeft = [];
    if (earlier?.place.client === place.client && earlier.place.match.id === place.match.id) {
      this.controls.choose(earlier.controls.kind.peek());
      this.controls.select(earlier.controls.selected.peek());
    }
    this.runner.listen({ onCorrect: (before, after) => this.changes.note(before, after, performance.now()) });
  }

  override get shownSpeed(): number {
    return this.askedSpeed.value ?? this.place.client.view.value?.speed ?? 1;
  }

  /** What the others are told that this player points at. */
  get pointed(): Pointed | undefined {
    const { cursor } = this.controls;
    return cursor && "slot" in cursor ? { slot: cursor.slot } : cursor;
  }

  override order(command: Command): void {
    if (!this.mayOrder) this.refuse(words.watching);
    else if (this.changes.touch(command, performance.now()))
      this.refuse(t.defence.refusals[raceFor(command)]);
    else super.order(command);
  }

  override cycleSpeed(): void {
    if (!this.mayOrder) {
      this.refuse(words.watching);
      return;
    }
    const speed = SPEEDS[SPEEDS.indexOf(this.shownSpeed) + 1] ?? 1;
    this.place.client.send(["speed", speed]);
    this.askedSpeed.value = speed;
    clearTimeout(this.speedTimer);
    this.speedTimer = setTimeout(() => (this.askedSpeed.value = undefined), ASKED_SPEED_MS);
  }

  override saveRecords(): void {
    if (this.mayOrder) super.saveRecords();
  }

  /** Puts every player's marker on the field, or takes them off it. The player's own lies innermost. */
  showMarkers(shown: boolean): void {
    const seats = shown ? [...(this.place.client.view.value?.seats.keys() ?? [])] : [];
    this.view.markers = seats
      .sort((one, other) => Number(other === this.seat) - Number(one === this.seat))
      .flatMap((seat) => {
        const pointed = this.pointedBy(seat);
        // The player's own aim is the cursor already.
        const isShown = pointed && (seat !== this.seat || "slot" in pointed);
        return isShown ? { ...pointed, colour: rgb(colourOf(seat)) } : [];
      });
  }

  /** Points are in map units. */
  pixelOf({ x, y }: Point): Point | undefined {
    const pixel = this.host.display.inWindow(this.view.pixelOf([x, y]));
    // There is none before the first frame.
    return Number.isFinite(pixel.x) ? pixel : undefined;
  }

  pointAt(pixel: Point): Point | undefined {
    const [x, y] = this.view.pointAt(this.host.display.inPicture(pixel));
    return x >= 0 && x <= FIELD.width && y >= 0 && y <= FIELD.height ? { x, y } : undefined;
  }

  placeOf(seat: number): Point | undefined {
    const pointed = this.pointedBy(seat);
    if (!pointed || "power" in pointed) return pointed && { x: pointed.x, y: pointed.y };
    const place = this.log.setup.map.slots[pointed.slot];
    return place && { x: place[0], y: place[1] };
  }

  /** Its log is all that it needs to go on alone. */
  detailsForLocalPlay(): undefined {
    return undefined;
  }

  private pointedBy(seat: number): Pointed | undefined {
    return seat === this.seat ? this.pointed : pointedBy(cursorOf(this.place.client, seat));
  }

  private refuse(message: string): void {
    this.controls.say(message);
    this.host.speaker.play({ name: "refuse", pan: 0 });
  }

  private get view(): DefenceView {
    return this.host.display.canvas.viewOf(defencePresentation);
  }
}
