import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OnlineRun, Point } from "../../../engine/game/online-game.ts";
import type { Call } from "../../../engine/net/client-messages.ts";
import type { RoomVisit } from "../room-visit.ts";
import { type PlacedLabel, placeLabel } from "./place-label.ts";
import { lookOf, nameOfSeat } from "./players.ts";
import { SignalIcon } from "./signal-icon.tsx";
import type { Signs } from "./signs.ts";
import { words } from "./words/index.ts";
import "./field-signs.css";

/** How far a label is from the middle of a tank, as a share of the field's shorter side. A ring is sized by it. */
const REACH = 0.06;

interface Sign {
  readonly key: string;
  readonly seat: number;
  readonly call: Call | undefined;
  readonly hasRing: boolean;
  /** Without this it stays. */
  readonly shownMs?: number;
  pointOf(): Point | undefined;
}

interface Props {
  readonly visit: RoomVisit;
  readonly run: OnlineRun;
  readonly signs: Signs;
}

/** Names, calls and markers over the field. While there are none, it has no element and does nothing in a frame. */
export function FieldSigns({ visit, run, signs: { labels, markers } }: Props): VNode | null {
  const layer = useRef<HTMLDivElement>(null);
  const ownSeats = visit.client.ownSeats.value;
  const keptSeats = [...(run.nameDistance ? (visit.client.view.value?.seats.keys() ?? []) : [])].filter(
    (seat) => !ownSeats.includes(seat) && !labels.find(seat) && run.placeOf(seat),
  );
  const shown: Sign[] = [
    ...markers.shown.value.map(({ id, shownMs, item: { seat, at } }) => ({
      ...{ key: `marker ${id}`, seat, call: "here" as const, hasRing: true, shownMs },
      pointOf: () => at,
    })),
    ...labels.shown.value.map(({ id, shownMs, item: { seat, call } }) => ({
      ...{ key: `label ${id}`, seat, call, hasRing: false, shownMs },
      pointOf: () => run.placeOf(seat),
    })),
    ...keptSeats.map((seat) => ({
      ...{ key: `name ${seat}`, seat, call: undefined, hasRing: false },
      pointOf: () => run.placeOf(seat),
    })),
  ];

  // The display stops its frames' listeners in a pause, and the camera can still glide then.
  useLayoutEffect(() => {
    let frame = 0;
    const follow = (): void => {
      if (!layer.current) return;
      frame = requestAnimationFrame(follow);
      const points = shown.map((sign) => sign.pointOf());
      const pixels = points.map((point) => point && run.pixelOf(point));
      moveSigns(layer.current, pixels, nameReachAt(run, points.findLast(Boolean)));
    };
    follow();
    return () => cancelAnimationFrame(frame);
  });

  if (shown.length === 0) return null;
  return (
    // The panel's lines say the same to a screen reader.
    <div ref={layer} class="field-signs" aria-hidden="true">
      {shown.map(({ key, seat, call, hasRing, shownMs }) => (
        <div
          key={key}
          data-stays={shownMs === undefined || undefined}
          style={{ "--seat": lookOf(visit, seat).colour, "--shown": `${shownMs ?? 0}ms` }}
        >
          <p class={!call && ownSeats.includes(seat) ? "own" : undefined}>
            {call && <SignalIcon name={call} />}
            {(!call || hasRing || !ownSeats.includes(seat)) && <bdi>{nameOfSeat(visit, seat)}</bdi>}
            {call && !hasRing && <b>{words.calls.cries[call]}</b>}
          </p>
          {hasRing && <i />}
        </div>
      ))}
    </div>
  );
}

/** In pixels, for a run that says how far its names are from their places. */
function nameReachAt(run: OnlineRun, point: Point | undefined): number | undefined {
  if (!point || !run.nameDistance) return undefined;
  const [from, to] = [run.pixelOf(point), run.pixelOf({ x: point.x + run.nameDistance, y: point.y })];
  return from && to && Math.hypot(to.x - from.x, to.y - from.y);
}

/** Takes a pixel of the window for each child of the layer. All is measured before anything moves. */
function moveSigns(layer: HTMLElement, pixels: readonly (Point | undefined)[], ownReach?: number): void {
  const area = layer.getBoundingClientRect();
  const reach = ownReach ?? REACH * Math.min(area.width, area.height);
  const others: PlacedLabel[] = [];
  const signs = [...layer.children].map((sign, index) => {
    const pixel = pixels[index];
    const text = sign.firstElementChild;
    if (!pixel || !text) return { sign };
    const point = { x: pixel.x - area.x, y: pixel.y - area.y };
    const size = { width: text.clientWidth, height: text.clientHeight };
    const label = placeLabel(point, size, { area, reach, others });
    others.push(label);
    return { sign, point, label };
  });
  for (const { sign, point, label } of signs) {
    sign.classList.toggle("placed", point !== undefined);
    if (!point || !(sign instanceof HTMLElement)) continue;
    sign.classList.toggle("below", label.isBelow);
    const lengths = { x: point.x, y: point.y, left: label.x, top: label.y, reach };
    for (const [name, length] of Object.entries(lengths))
      sign.style.setProperty(`--${name}`, `${Math.round(length)}px`);
  }
}
