import type { VNode } from "preact";
import type { App } from "../app/app.ts";
import { type Screen, sceneOf } from "../app/screen.ts";
import { ClipDialog } from "./clip/dialog.tsx";
import { RecMark } from "./clip/rec-mark.tsx";
import { AppContext } from "./context.ts";
import { Curtain } from "./curtain.tsx";
import { Goodbye } from "./goodbye.tsx";
import { Help } from "./help.tsx";
import { Menu } from "./menu.tsx";
import { NoticeList } from "./notice-list.tsx";
import { Pause } from "./pause.tsx";
import { ReplayList } from "./replay/list.tsx";
import { Transport } from "./replay/transport.tsx";
import { Cleared, GameOver, Victory } from "./results.tsx";
import { Toolbar } from "./toolbar.tsx";
import { Viewport } from "./viewport.tsx";

export function Root({ app }: { app: App }): VNode {
  const screen = app.screen.value;
  const scene = sceneOf(screen);
  return (
    <AppContext.Provider value={app}>
      <Viewport kind={typeof scene === "string" ? scene : "replay"} />
      <Curtain screen={screen} />
      {componentOf(screen)}
      {!["goodbye", "help", "replays", "loading", "clip"].includes(screen.name) && <Toolbar />}
      <RecMark />
      <NoticeList />
    </AppContext.Provider>
  );
}

function componentOf(screen: Screen): VNode | null {
  switch (screen.name) {
    case "menu":
      return <Menu />;
    case "help":
      return <Help />;
    case "paused":
      return <Pause />;
    case "cleared":
      return <Cleared state={screen.state} />;
    case "victory":
      return <Victory state={screen.state} />;
    case "gameOver":
      return <GameOver state={screen.state} />;
    case "goodbye":
      return <Goodbye />;
    case "replays":
      return <ReplayList />;
    case "replay":
      return <Transport key={screen.viewer} viewer={screen.viewer} />;
    case "clip":
      return <ClipDialog clipping={screen.clipping} />;
    case "loading":
      return (
        <p class="sheet dialog loading" role="status">
          Loading…
        </p>
      );
    case "ready":
    case "curtain":
    case "play":
      return null;
  }
}
