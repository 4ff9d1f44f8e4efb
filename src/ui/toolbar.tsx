import type { VNode } from "preact";
import { showsDemo } from "../app/screen.ts";
import type { IconName } from "../render/lettering.ts";
import { useApp } from "./context.ts";
import { Icon } from "./icon.tsx";

export function Toolbar(): VNode {
  const app = useApp();
  const screen = app.screen.value;
  const { camera, muted } = app.services.settings.values;
  const paused = screen.name === "paused";
  return (
    // A clicked button must not keep the focus, or Space would press it again in place of firing.
    <nav class="toolbar" aria-label="Game controls" onMouseDown={(event) => event.preventDefault()}>
      {(paused || screen.name === "play") && (
        <Tool
          icon={paused ? "play" : "pause"}
          label={paused ? "Unpause" : "Pause"}
          shortcut="P"
          onClick={() => app.togglePause()}
        />
      )}
      {!showsDemo(screen) && (
        <Tool
          icon={camera === "classic" ? "cube" : "grid"}
          label="Switch camera"
          shortcut="C"
          onClick={() => app.switchCamera()}
        />
      )}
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

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut?: string;
  readonly onClick: () => void;
}

export function Tool({ icon, label, shortcut, onClick }: ToolProps): VNode {
  return (
    <button
      class="tool"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={shortcut ? `${label} (${shortcut})` : label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
