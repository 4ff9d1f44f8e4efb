import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { onNudge } from "../../../../engine/ui/move-focus.ts";
import { Picture } from "../../screens/parts.tsx";
import type { Group } from "../../sim/map.ts";
import { t } from "../../words/index.ts";
import type { MapEditorNeeds } from "../screens/needs.ts";
import { type Axis, axisFor, endOf, moved, spread, STEPS } from "./timing.ts";
import { waveWords } from "./words/index.ts";

/** A press that moves less than this is a click. */
const LEAST_DRAG_PIXELS = 4;
/** More notches than this would run together. */
const MOST_NOTCHES = 40;

interface Props {
  readonly needs: MapEditorNeeds;
  /** Takes keys or a pad from a lane to its group's fields. */
  readonly onEnter: () => void;
}

/** The chosen wave in time, with a lane for each group. */
export function Lanes({ needs, onEnter }: Props): VNode {
  const { items, chosen } = needs.waves.groups;
  // It is that of the stored groups, so it holds still under a drag.
  const axis = axisFor(items);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not `scrollIntoView`, which would scroll the page too.
    const [list, lane] = [box.current, box.current?.children[chosen]];
    if (!list || !(lane instanceof HTMLElement)) return;
    const least = lane.offsetTop + lane.offsetHeight - list.clientHeight;
    list.scrollTop = Math.max(least, Math.min(list.scrollTop, lane.offsetTop));
  }, [chosen, needs.waves.waves.chosen]);
  return (
    <div class="wave-lanes" style={{ "--marks": axis.marks.length }}>
      <p class="seconds" aria-hidden="true">
        {axis.marks.map((mark) => (
          <span key={mark}>{waveWords.seconds(mark)}</span>
        ))}
      </p>
      <div ref={box} class="lanes">
        {items.map((group, index) => (
          <Lane key={index} {...{ needs, onEnter, group, index, axis }} isChosen={index === chosen} />
        ))}
      </div>
    </div>
  );
}

interface LaneProps extends Props {
  readonly group: Group;
  readonly index: number;
  readonly axis: Axis;
  readonly isChosen: boolean;
}

interface Grip {
  readonly pointerId: number;
  readonly x: number;
  readonly change: typeof spread;
}

function Lane({ needs: { editor, waves }, onEnter, group, index, axis, isChosen }: LaneProps): VNode {
  const track = useRef<HTMLSpanElement>(null);
  const grip = useRef<Grip | undefined>(undefined);
  const shown = isChosen ? (waves.dragged.value ?? group) : group;
  const { kind, count, at, route } = shown;
  const [name] = t.defence.enemies[kind];
  const routes = editor.map.value.routes.length;
  const isStray = route > Math.max(1, routes);
  const percentOf = (seconds: number): string => `${(100 * seconds) / axis.seconds}%`;
  const choose = (): void => waves.choose(waves.waves.chosen, index);

  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const change = (event.target as Element).closest(".lane-end") ? spread : moved;
    grip.current = { pointerId: event.pointerId, x: event.clientX, change };
  };
  const drag = ({ pointerId, clientX }: PointerEvent): void => {
    if (pointerId !== grip.current?.pointerId || !track.current) return;
    const pixels = clientX - grip.current.x;
    if (!waves.dragged.value) {
      if (Math.abs(pixels) < LEAST_DRAG_PIXELS) return;
      choose();
    }
    const seconds = (pixels / track.current.clientWidth) * axis.seconds;
    waves.dragged.value = grip.current.change(group, seconds, axis.seconds);
  };
  const letGo = ({ pointerId, type }: PointerEvent): void => {
    if (pointerId !== grip.current?.pointerId) return;
    grip.current = undefined;
    if (type === "pointerup") waves.endDrag();
    else waves.dropDrag();
  };
  // Once Esc or Undo has dropped a drag, the pointer must not take it up again.
  const isDragged = shown !== group;
  useLayoutEffect(() => (isDragged ? () => void (grip.current = undefined) : undefined), [isDragged]);

  return (
    <button
      class={isChosen ? "lane chosen" : "lane"}
      aria-current={isChosen}
      aria-label={waveWords.lane(name, count, at, endOf(shown), route)}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onClick={({ detail }) => {
        choose();
        if (detail === 0) onEnter();
      }}
      {...onNudge((step) => {
        choose();
        waves.setGroupNumber("at", moved(group, step * STEPS.at).at);
      })}
    >
      <Picture name={kind} label={name} />
      <span class="lane-name">
        <b>×{count}</b>
        <small class={isStray ? "stray" : undefined}>
          {routes > 1 || isStray ? waveWords.routeOf(route) : name}
        </small>
      </span>
      <span ref={track} class="lane-track">
        <span
          class="lane-bar"
          style={{
            left: percentOf(at),
            width: percentOf(endOf(shown) - at),
            "--gaps": count <= MOST_NOTCHES ? Math.max(1, count - 1) : 1,
          }}
        >
          {count > 1 && <span class="lane-end" />}
        </span>
      </span>
    </button>
  );
}
