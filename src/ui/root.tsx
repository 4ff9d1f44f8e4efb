import type { VNode } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import type { App } from "../app/app.ts";
import { language } from "../app/language.ts";
import { crash } from "../app/mishaps.ts";
import { isAside, isLive, sceneOf, type Screen } from "../app/screen.ts";
import { TankRun } from "../app/tank-run.ts";
import { hands } from "../platform/hands.ts";
import { t } from "../words/words.ts";
import { ClipDialog } from "./clip/dialog.tsx";
import { RecMark } from "./clip/rec-mark.tsx";
import { AppContext } from "./context.ts";
import { Curtain } from "./curtain.tsx";
import { Goodbye } from "./goodbye.tsx";
import { Help } from "./help.tsx";
import { Menu } from "./menu.tsx";
import { NoticeList } from "./notice-list.tsx";
import { Loading, onDemand } from "./on-demand.tsx";
import { Pause } from "./pause.tsx";
import { ReplayList } from "./replay/list.tsx";
import { Transport } from "./replay/transport.tsx";
import { Cleared, GameOver, Victory } from "./results.tsx";
import { Settings } from "./settings/settings.tsx";
import { Toolbar } from "./toolbar.tsx";
import { TouchControls } from "./touch-controls.tsx";
import { Viewport } from "./viewport.tsx";

const Defence = onDemand(
  () => import("./defence/screens.tsx"),
  () => t.notices.theDefence,
);
const Workshop = onDemand(
  () => import("./workshop/screens.tsx"),
  () => t.stages.title,
);
const WORKSHOP_SCREENS: readonly Screen["name"][] = ["stages", "myStages", "pack", "stage", "import"];

/** Screens that throw are taken down, and made afresh when the player goes on. */
export function Root({ app }: { app: App }): VNode | null {
  const [error, reset] = useErrorBoundary((thrown) => reportError(thrown)) as [unknown, () => void];
  const mended = error !== undefined && crash.value === undefined;
  useEffect(() => (mended ? reset() : undefined), [mended, reset]);
  return error === undefined ? <Screens app={app} /> : null;
}

function Screens({ app }: { app: App }): VNode {
  const screen = app.screen.value;
  const scene = sceneOf(screen);
  const run = scene === "run" ? app.run : undefined;
  const thumbs = run instanceof TankRun && hands.value === "touch";
  const defending = run?.game.rules.name === "defence";
  return (
    // Everything is made afresh in a new language.
    <AppContext.Provider key={language.value} value={app}>
      <Viewport
        kind={defending ? "defence" : thumbs ? "thumbs" : typeof scene === "string" ? scene : "replay"}
      />
      {thumbs && isLive(screen) && <TouchControls />}
      <Curtain screen={screen} />
      {(defending || screen.name === "maps" || screen.name === "defenceHelp") && <Defence screen={screen} />}
      {(scene === "editor" || WORKSHOP_SCREENS.includes(screen.name)) && <Workshop screen={screen} />}
      {!(defending && screen.name === "paused") && componentOf(screen)}
      {run instanceof TankRun && resultOf(screen, run)}
      {screen.name !== "goodbye" && !isAside(screen) && <Toolbar />}
      <RecMark />
      {run?.recorder.practice && !isAside(screen) && <p class="practice">{t.common.practice}</p>}
      <NoticeList />
      <p class="unseen" aria-live="polite">
        {run && app.commentary}
      </p>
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
    case "settings":
      return <Settings />;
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

function resultOf({ name }: Screen, run: TankRun): VNode | null {
  if (name === "cleared") return <Cleared run={run} />;
  if (name === "victory") return <Victory run={run} />;
  return name === "gameOver" ? <GameOver run={run} /> : null;
}
