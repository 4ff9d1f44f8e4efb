import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import type { Viewer } from "../../app/viewer.ts";
import { clockOf } from "../../replays/replay.ts";
import { useApp } from "../context.ts";
import { Timeline } from "../timeline.tsx";
import { refuseFocus, Tool } from "../tool.tsx";

/** The bar under a replay. */
export function Transport({ viewer }: { viewer: Viewer }): VNode {
  const { cinema, camcorder } = useApp();
  const { reel, position } = viewer;
  const playing = viewer.playing.value;
  const speed = viewer.speed.value;
  const clock = useComputed(() => `${clockOf(position.value)} / ${clockOf(reel.length)}`);
  const place = useComputed(() => {
    const { state } = viewer.playback;
    const ending = position.value > 0 && state.outcome !== "playing" ? `: ${state.outcome}` : "";
    return viewer.game.rules.placeOf(state) + ending;
  });
  const over = useComputed(() => position.value > 0 && viewer.playback.state.outcome !== "playing");
  return (
    <section class="transport" aria-label="Replay" onMouseDown={refuseFocus}>
      <Timeline
        range={{ from: 0, to: reel.length }}
        marks={reel.marks}
        position={position}
        onSeek={(to) => viewer.seek(to)}
      />
      <div class="group">
        <Tool icon="step-back" label="One tick back" shortcut="," onClick={() => viewer.stepBy(-1)} />
        <Tool
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          shortcut="Space"
          onClick={() => viewer.toggle()}
        />
        <Tool icon="step-on" label="One tick on" shortcut="." onClick={() => viewer.stepBy(1)} />
      </div>
      <span class="clock">{clock}</span>
      <div class="group">
        <Tool icon="minus" label="Slower" shortcut="ArrowDown" onClick={() => viewer.shiftSpeed(-1)} />
        <output aria-label="Speed">{speed < 1 ? `1/${1 / speed}` : `${speed}×`}</output>
        <Tool icon="plus" label="Faster" shortcut="ArrowUp" onClick={() => viewer.shiftSpeed(1)} />
      </div>
      <span class="place">{place}</span>
      <div class="group exits">
        <button class="primary" disabled={over.value} onClick={() => cinema.takeOver(viewer)}>
          Play from here
        </button>
        <button onClick={() => camcorder.clip()}>Clip</button>
        <button onClick={() => cinema.close()}>Close</button>
      </div>
    </section>
  );
}
