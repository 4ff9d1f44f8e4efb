import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { App } from "../app/app.ts";
import { isAside, sceneOf, type Screen } from "../app/screen.ts";
import { ClipDialog } from "./clip/dialog.tsx";
import { RecMark } from "./clip/rec-mark.tsx";
import { AppContext, useApp } from "./context.ts";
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
  const run = scene === "run" ? app.run : undefined;
  const defending = run?.game.rules.name === "defence";
  return (
    <AppContext.Provider value={app}>
      <Viewport kind={defending ? "defence" : typeof scene === "string" ? scene : "replay"} />
      <Curtain screen={screen} />
      {(defending || screen.name === "maps" || screen.name === "defenceHelp") && <Defence screen={screen} />}
      {!(defending && screen.name === "paused") && componentOf(screen)}
      {screen.name !== "goodbye" && !isAside(screen) && <Toolbar />}
      <RecMark />
      {run?.recorder.practice && !isAside(screen) && <p class="practice">Practice</p>}
      <NoticeList />
    </AppContext.Provider>
  );
}

function Loading(): VNode {
  return (
    <p class="sheet dialog loading" role="status">
      Loading…
    </p>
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
      return <Loading />;
    default:
      return null;
  }
}

const defenceScreens = signal<typeof import("./defence/screens.tsx") | undefined>(undefined);

/** The tower defence's screens load when they are first wanted. */
function Defence({ screen }: { screen: Screen }): VNode {
  const app = useApp();
  useEffect(() => {
    import("./defence/screens.tsx").then(
      (loaded) => (defenceScreens.value = loaded),
      (error: unknown) => {
        app.toMenu();
        app.complain("the tower defence", error);
      },
    );
  }, [app]);
  const Screens = defenceScreens.value?.DefenceScreens;
  return Screens ? <Screens screen={screen} /> : <Loading />;
}
