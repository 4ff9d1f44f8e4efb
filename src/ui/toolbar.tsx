import type { VNode } from "preact";
import { LOOK_BACK_SECONDS } from "../app/camcorder.ts";
import { sceneOf } from "../app/screen.ts";
import { useApp } from "./context.ts";
import { refuseFocus, Tool } from "./tool.tsx";

export function Toolbar(): VNode {
  const app = useApp();
  const screen = app.screen.value;
  const { muted } = app.services.settings.values;
  const paused = screen.name === "paused";
  return (
    <nav class="toolbar" aria-label="Game controls" onMouseDown={refuseFocus}>
      {(paused || screen.name === "play") && (
        <Tool
          icon={paused ? "play" : "pause"}
          label={paused ? "Unpause" : "Pause"}
          shortcut="P"
          onClick={() => app.togglePause()}
        />
      )}
      {sceneOf(screen) !== "demo" && (
        <Tool
          icon={app.camera === "classic" ? "cube" : "grid"}
          label="Switch camera"
          shortcut="C"
          onClick={() => app.switchCamera()}
        />
      )}
      {app.camcorder.available && <ClipTools />}
      <Tool
        icon={muted ? "muted" : "sound"}
        label={muted ? "Unmute" : "Mute"}
        shortcut="M"
        onClick={() => app.toggleMute()}
      />
      {document.fullscreenEnabled && <Tool icon="expand" label="Full screen" onClick={toggleFullScreen} />}
    </nav>
  );
}

function ClipTools(): VNode {
  const { camcorder } = useApp();
  const recording = camcorder.clock.value !== undefined;
  return (
    <>
      <Tool
        icon={recording ? "stop" : "record"}
        label={recording ? "Stop recording" : "Record"}
        shortcut="R"
        onClick={() => camcorder.toggle()}
      />
      <Tool
        icon="film"
        label={recording ? "Clip the recording" : `Clip the last ${LOOK_BACK_SECONDS} s`}
        shortcut="V"
        onClick={() => camcorder.clip()}
      />
    </>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
