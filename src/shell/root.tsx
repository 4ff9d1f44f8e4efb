import type { VNode } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import type { RunScreenProps } from "../engine/game/run.ts";
import { type Ui, UiContext } from "../engine/ui/context.ts";
import type { Notices } from "../engine/ui/notices.ts";
import type { Page } from "../engine/ui/page.ts";
import { RecMark } from "./clips/rec-mark.tsx";
import { crash } from "./errors/errors.ts";
import { Goodbye } from "./menu/goodbye.tsx";
import { helpOf } from "./menu/help.ts";
import { Menu, type MenuProps } from "./menu/menu.tsx";
import { type BaseScreen, baseOf, purposeOf, roomOf, sceneOf, MENU } from "./navigation/screen.ts";
import { Viewport } from "./navigation/viewport.tsx";
import { RunScreen } from "./play/run-screen.tsx";
import { CheckingNotice } from "./replays/checking-notice.tsx";
import type { ReplayOpener } from "./replays/replay-opener.ts";
import { language } from "./settings/language.ts";
import type { ShortcutNeeds } from "./toolbar/shortcuts.ts";
import { Toolbar } from "./toolbar/toolbar.tsx";
import { UpdateOffer } from "./updates/update-offer.tsx";
import { t } from "./words/index.ts";

interface Props extends ShortcutNeeds {
  readonly ui: Ui;
  readonly menu: MenuProps;
  readonly replays: ReplayOpener;
  readonly notices: Notices;
  readonly openSettings: () => void;
}

/** Screens that throw are taken down, and made afresh when the player goes on. */
export function Root(props: Props): VNode | null {
  const [error, reset] = useErrorBoundary((thrown) => reportError(thrown)) as [unknown, () => void];
  const mended = error !== undefined && crash.value === undefined;
  useEffect(() => (mended ? reset() : undefined), [mended, reset]);
  if (error !== undefined) return null;
  return (
    // Everything is made afresh in a new language.
    <UiContext.Provider key={language.value} value={props.ui}>
      <Screens {...props} />
    </UiContext.Provider>
  );
}

/** From the bottom up: the field's box, the screen that it belongs to, a page, and what floats over all. */
function Screens(props: Props): VNode {
  const { navigation, play, recorder, replays, preferences, ui } = props;
  const screen = navigation.screen.value;
  const base = baseOf(screen);
  const covered = screen.kind === "page";
  const room = base.kind === "replay" ? undefined : roomOf(screen);
  const run =
    base.kind === "run" ? { run: base.active.run, screenProps: runScreenProps(base, props) } : undefined;
  const Tools = run?.run.screens?.Tools;
  return (
    <>
      <Viewport kind={viewportOf(base, ui)} />
      {room
        ? room.render(covered, run?.screenProps)
        : run && <RunScreen {...run} covered={covered} preferences={preferences} />}
      {base.kind === "editor" && base.editor.render(covered)}
      {screen.kind === "menu" && <Menu {...props.menu} />}
      {screen.kind === "goodbye" && <Goodbye onBack={() => play.leave()} />}
      {screen.kind === "replay" && replays.ViewerBar && (
        <replays.ViewerBar
          key={screen.viewer}
          viewer={screen.viewer}
          takeOver={() => replays.takeOver(screen.viewer)}
          clip={(cut) => recorder.clip(cut)}
          close={() => navigation.back()}
        />
      )}
      {screen.kind === "page" && <OpenPage key={screen.page} page={screen.page} />}
      {!covered && screen.kind !== "goodbye" && (
        <Toolbar needs={props}>{Tools && <Tools {...run.screenProps} />}</Toolbar>
      )}
      {!covered && (
        <div class="marks">
          <RecMark recorder={recorder} />
          {run?.screenProps.purpose === "practice" && <p class="practice">{t.common.practice}</p>}
        </div>
      )}
      <NoticeList {...props} />
      <p class="unseen" aria-live="polite">
        {run && play.commentary}
      </p>
    </>
  );
}

function OpenPage({ page }: { page: Page }): VNode {
  return page.render();
}

function NoticeList({ navigation, replays, notices }: Props): VNode {
  const checking = replays.checking.value;
  return (
    <div class="notices" role="alert" data-floating>
      {checking && <CheckingNotice job={checking} />}
      {navigation.screen.value.kind === "menu" && <UpdateOffer />}
      {notices.shown.value.map((text) => (
        <p key={text}>
          {text}
          <button onClick={() => notices.dismiss(text)}>{t.common.ok}</button>
        </p>
      ))}
    </div>
  );
}

function runScreenProps(
  { active, phase }: BaseScreen & { kind: "run" },
  { play, recorder, menu: { games }, openSettings }: Props,
): RunScreenProps {
  const actions = {
    resume: () => play.resume(),
    retry: () => play.retry(),
    next: () => play.next(),
    leave: () => play.leave(),
    clip: () => recorder.clip(),
    best: () => recorder.clip("best"),
    reel: () => recorder.clip("reel"),
    settings: openSettings,
    help: helpOf(games, games.find(active.run.log.simulation.name), active.run),
  };
  return { phase, purpose: purposeOf(active), actions };
}

function viewportOf(base: BaseScreen, { input }: Ui): string {
  if (base.kind !== "run") return sceneOf(base) === MENU ? "demo" : base.kind;
  return base.active.run.screens?.viewport ?? (input.device.value === "touch" ? "with-touch" : "run");
}
