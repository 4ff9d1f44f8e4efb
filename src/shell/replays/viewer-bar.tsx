import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import { onFire, onSteering } from "../../engine/input/context.ts";
import { clockOf } from "../../engine/replay/replay.ts";
import { useInputContext, useUi } from "../../engine/ui/context.ts";
import { IconButton } from "../../engine/ui/icon-button.tsx";
import { Hint } from "../../engine/ui/keys.tsx";
import { refuseFocus } from "../../engine/ui/move-focus.ts";
import type { Cut } from "../clips/cut.ts";
import { words } from "../words/director.ts";
import { t } from "../words/index.ts";
import type { ReplayViewer } from "./replay-viewer.ts";
import { Timeline } from "./timeline.tsx";
import { ViewerTools } from "./viewer-tools.tsx";
import "./replays.css";

const SKIP_TICKS = 5 * TICKS_PER_SECOND;

interface Props {
  readonly viewer: ReplayViewer;
  readonly takeOver: () => void;
  readonly clip: (cut?: Cut) => void;
  readonly close: () => void;
}

/** The bar under a replay, and the keys that do the same. */
export function ViewerBar({ viewer, takeOver, clip, close }: Props): VNode {
  const { input } = useUi();
  const toggle = (): void => viewer.toggle();
  useInputContext(input, {
    layer: "game",
    // Esc is a key for pause too, so without `back` here it would never reach the contexts below.
    once: { ...onFire(toggle), back: close, pause: toggle, takeOver },
    repeating: {
      ...onSteering((way) => {
        if (viewer.cameras.takesSteering) viewer.cameras.nudge(way);
        else if (way === "left" || way === "right") viewer.skip(way === "left" ? -SKIP_TICKS : SKIP_TICKS);
        else viewer.shiftSpeed(way === "down" ? -1 : 1);
      }),
      stepBack: () => viewer.stepBy(-1),
      stepOn: () => viewer.stepBy(1),
    },
  });

  const { replay, position } = viewer;
  const playing = viewer.playing.value;
  const speed = viewer.speed.value;
  const clock = useComputed(() => `${clockOf(position.value)} / ${clockOf(replay.length)}`);
  const place = useComputed(() => {
    if (viewer.seeking.value) return t.replays.seeking;
    const { state } = viewer.runner;
    const outcome =
      viewer.game.describeOutcome?.(state.outcome, replay.simulation.standingOf(state)) ??
      t.common.outcomes[state.outcome];
    const ending = position.value > 0 && state.outcome !== "playing" ? t.common.comma + outcome : "";
    const here = replay.simulation.placeOf(state);
    return viewer.game.describePlaces(here, here) + ending;
  });
  const cannotTakeOver = useComputed(
    () => !!viewer.seeking.value || (position.value > 0 && viewer.runner.state.outcome !== "playing"),
  );
  const invitation = viewer.loaded.invitationOf?.(replay.data.parts[0]?.setup);
  return (
    <>
      <ViewerTools cameras={viewer.cameras} clip={clip} />
      <section class="viewer-bar" aria-label={words.replay} onMouseDown={refuseFocus}>
        <span class="place">{place}</span>
        <Timeline
          range={{ from: 0, to: replay.length }}
          marks={replay.marks}
          highlights={viewer.director.highlights.starred}
          position={position}
          onSeek={(to) => viewer.seek(to)}
        />
        <div class="group">
          <IconButton
            icon="step-back"
            label={t.replays.actions.stepBack}
            action="stepBack"
            onClick={() => viewer.stepBy(-1)}
          />
          <IconButton
            icon={playing ? "pause" : "play"}
            label={playing ? t.common.pause : t.replays.play}
            action="fire1"
            onClick={toggle}
          />
          <IconButton
            icon="step-on"
            label={t.replays.actions.stepOn}
            action="stepOn"
            onClick={() => viewer.stepBy(1)}
          />
        </div>
        <span class="clock">{clock}</span>
        <div class="group">
          <IconButton
            icon="minus"
            label={t.replays.slower}
            action="down1"
            onClick={() => viewer.shiftSpeed(-1)}
          />
          <output aria-label={words.speed}>{speed < 1 ? `1/${1 / speed}` : `${speed}×`}</output>
          <IconButton
            icon="plus"
            label={t.replays.faster}
            action="up1"
            onClick={() => viewer.shiftSpeed(1)}
          />
        </div>
        <div class="group exits">
          {invitation && (
            <button class="primary" onClick={invitation.open}>
              {invitation.label}
            </button>
          )}
          <button
            class={invitation ? undefined : "primary"}
            disabled={cannotTakeOver.value}
            onClick={takeOver}
          >
            {t.replays.actions.takeOver} {input.device.value === "pad" && <Hint action="takeOver" />}
          </button>
          <button onClick={() => clip()}>{t.common.clip}</button>
          <button onClick={close}>{t.common.close}</button>
        </div>
      </section>
    </>
  );
}
