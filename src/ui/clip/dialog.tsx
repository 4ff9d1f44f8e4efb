import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Clipping } from "../../app/clipping.ts";
import { GIF_RATE, LONGEST_SECONDS, secondsOf, sizeOf } from "../../clips/cut.ts";
import type { Format } from "../../clips/video.ts";
import { clockOf } from "../../replays/replay.ts";
import { useApp } from "../context.ts";
import { Sheet } from "../sheet.tsx";
import { Tool } from "../tool.tsx";
import { Looks } from "./looks.tsx";
import { Preview } from "./preview.tsx";
import { Trimmer } from "./trimmer.tsx";

export function ClipDialog({ clipping }: { clipping: Clipping }): VNode {
  const app = useApp();
  const playing = useSignal(true);
  const { cut } = clipping;
  const format = clipping.format.value;
  // Not `disabled`, which would drop the focus.
  const busy = clipping.task.value !== undefined;
  const action = (label: string, onClick: () => void, style?: string, off = busy): VNode => (
    <button class={style} aria-disabled={off} onClick={onClick}>
      {label}
    </button>
  );
  const pick = (position: number): void => {
    playing.value = false;
    clipping.position.value = position;
  };

  return (
    <Sheet label="Clip" class="dialog">
      <div class="card clip" role="dialog" aria-label="Clip">
        <header>
          <h2>Clip</h2>
          <Tool icon="close" label="Close" shortcut="Esc" onClick={() => app.back()} />
        </header>
        <div class="bench" inert={busy}>
          <Preview clipping={clipping} playing={playing} />
          <div class="cutter">
            <Tool
              icon={playing.value ? "pause" : "play"}
              label={playing.value ? "Pause the preview" : "Play the preview"}
              onClick={() => (playing.value = !playing.value)}
            />
            <Trimmer clipping={clipping} onPick={pick} onTrimmed={() => (playing.value = true)} />
          </div>
          <p class="legend">
            <b>
              {clockOf(cut.from)} to {clockOf(cut.to)}, {secondsOf(cut).toFixed(1)} s
              {cut.speed < 1 && " at half speed"}
            </b>
            <span>
              <i class="kill" /> kill
            </span>
            <span>
              <i class="loss" /> loss
            </span>
          </p>
        </div>
        <div class="side" inert={busy}>
          <Looks clipping={clipping} />
          <Terms clipping={clipping} />
        </div>
        <div class="choices row saves">
          {action("Save video", () => clipping.saveVideo(), "primary", busy || typeof format === "string")}
          {action("Save GIF", () => clipping.saveGif())}
          {action("Save PNG", () => clipping.saveStill())}
          {action("Save replay", () => clipping.saveReplay())}
          {action("Copy link", () => clipping.copyLink())}
        </div>
        <Status clipping={clipping} />
      </div>
    </Sheet>
  );
}

/** What each file will be, and its limit. */
function Terms({ clipping }: { clipping: Clipping }): VNode {
  const { cut } = clipping;
  const format = clipping.format.value;
  const over = (kind: keyof typeof LONGEST_SECONDS): string | undefined =>
    secondsOf(cut) > LONGEST_SECONDS[kind] ? "warning" : undefined;
  const gif = sizeOf(cut.shape, cut.size / 2);
  return (
    <ul class="terms">
      <li>
        <b>Video</b> <span class={over("video")}>up to {LONGEST_SECONDS.video / 60} minutes.</span>{" "}
        {typeof format === "object" ? <FormatNote format={format} /> : <span class="warning">{format}</span>}
      </li>
      <li>
        <b>GIF</b> <span class={over("gif")}>up to {LONGEST_SECONDS.gif} s.</span> {gif.width} × {gif.height},{" "}
        {GIF_RATE} frames a second.
      </li>
      <li>
        <b>Replay</b> and link hold the whole run.
      </li>
    </ul>
  );
}

function FormatNote({ format: { container, audio } }: { format: Format }): VNode {
  const name = container === "mp4" ? "MP4" : "WebM";
  if (!audio) return <span class="warning">{name} without sound: this browser has no sound encoder.</span>;
  return (
    <>
      {name} with {audio === "aac" ? "AAC" : "Opus"} sound.
    </>
  );
}

function Status({ clipping }: { clipping: Clipping }): VNode {
  const task = clipping.task.value;
  const report = clipping.report.value;
  return (
    <div class="status">
      <span role="status" class={report?.failed ? "warning" : undefined}>
        {task?.label ?? report?.text}
      </span>
      {task && <progress aria-label={task.label} max={100} value={clipping.percent.value} />}
      {task && <span aria-hidden="true">{clipping.percent.value}%</span>}
      {task && <button onClick={() => clipping.cancel()}>Cancel</button>}
      {report?.link && (
        <input
          type="text"
          readOnly
          aria-label="Link"
          value={report.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </div>
  );
}
