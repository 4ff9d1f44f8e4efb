import type { VNode } from "preact";
import type { App } from "../app/app.ts";
import { type Screen, showsDemo } from "../app/screen.ts";
import { AppContext } from "./context.ts";
import { Curtain } from "./curtain.tsx";
import { Goodbye } from "./goodbye.tsx";
import { Help } from "./help.tsx";
import { Menu } from "./menu.tsx";
import { NoticeList } from "./notice-list.tsx";
import { Pause } from "./pause.tsx";
import { Cleared, GameOver, Victory } from "./results.tsx";
import { Toolbar } from "./toolbar.tsx";
import { Viewport } from "./viewport.tsx";

export function Root({ app }: { app: App }): VNode {
  const screen = app.screen.value;
  return (
    <AppContext.Provider value={app}>
      <Viewport kind={showsDemo(screen) ? "demo" : "match"} />
      <Curtain stage={screen.name === "curtain" ? screen.stage : undefined} />
      {componentOf(screen)}
      {screen.name !== "goodbye" && screen.name !== "help" && <Toolbar />}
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
      return <Cleared result={screen.result} />;
    case "victory":
      return <Victory result={screen.result} />;
    case "gameOver":
      return <GameOver result={screen.result} />;
    case "goodbye":
      return <Goodbye />;
    case "curtain":
    case "play":
      return null;
  }
}
