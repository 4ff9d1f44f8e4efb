import type { VNode } from "preact";
import { sceneOf } from "../app/screen.ts";
import { setFullScreen } from "../platform/full-screen.ts";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";
import { refuseFocus, Tool } from "./tool.tsx";

export function Toolbar(): VNode {
  const app = useApp();
  const screen = app.screen.value;
  const { muted } = app.services.settings.values;
  const paused = screen.name === "paused";
  return (
    <nav class="toolbar" aria-label={t.common.toolbar} onMouseDown={refuseFocus}>
      {(paused || screen.name === "play") && (
        <Tool
          icon={paused ? "play" : "pause"}
          label={paused ? t.common.unpause : t.common.pause}
          action="pause"
          onClick={() => app.togglePause()}
        />
      )}
      {app.run?.home && <Tool icon="pen" label={t.editor.title} action="test" onClick={() => app.toMenu()} />}
      {sceneOf(screen) !== "demo" && (
        <Tool
          icon={app.camera === "classic" ? "cube" : "grid"}
          label={t.common.switchCamera}
          action="camera"
          onClick={() => app.switchCamera()}
        />
      )}
      {app.camcorder.available && <ClipTools />}
      <Tool
        icon={muted ? "muted" : "sound"}
        label={muted ? t.common.unmute : t.common.mute}
        action="mute"
        onClick={() => app.toggleMute()}
      />
      {document.fullscreenEnabled && (
        <Tool
          icon="expand"
          label={t.common.fullScreen}
          onClick={() => setFullScreen(!document.fullscreenElement)}
        />
      )}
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
        label={recording ? t.clips.stopRecording : t.clips.record}
        action="record"
        onClick={() => camcorder.toggle()}
      />
      <Tool
        icon="film"
        label={recording ? t.clips.clipRecording : t.controls.actions.clip}
        action="clip"
        onClick={() => camcorder.clip()}
      />
    </>
  );
}
