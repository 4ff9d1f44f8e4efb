// The first half of starting: all that must work even if the language or WebGL fails to load.
import { render } from "preact";
import { AddressQuery } from "../engine/browser/address-query.ts";
import type { CreateGame } from "../engine/game/game.ts";
import { Bindings } from "../engine/input/bindings.ts";
import { focusOnClick } from "../engine/input/click-focus.ts";
import { watchGestures } from "../engine/input/gestures.ts";
import { watchKeyboard } from "../engine/input/keyboard.ts";
import { watchPointer } from "../engine/input/pointer.ts";
import { InputRouter } from "../engine/input/router.ts";
import type { MatchLog } from "../engine/runner/match-log.ts";
import { Settings } from "../engine/saves/settings.ts";
import { PlayerStorage } from "../engine/storage/player-storage.ts";
import { Notices } from "../engine/ui/notices.ts";
import { connectFeatures } from "./connect-features.tsx";
import { ErrorDialog } from "./errors/error-dialog.tsx";
import { watchErrors } from "./errors/errors.ts";
import { NoWebGl } from "./errors/no-webgl.tsx";
import { pointAddressAtMenu } from "./navigation/history-entry.ts";
import { Navigation } from "./navigation/navigation.tsx";
import { activeRunOf, roomOf } from "./navigation/screen.ts";
import { snapshotOf } from "./navigation/snapshot.ts";
import type { Platform } from "./platform.ts";
import { applyLanguage } from "./settings/apply-preferences.ts";
import { storageReporter } from "./settings/storage-reporter.ts";
import { declarePreferences } from "./settings/preferences.ts";
import { storeOfflineWhenQuiet } from "./updates/updates.ts";

/** Starts the app round a list of games. Resolves once the first screen shows. */
export async function start(games: readonly CreateGame[], platform: Platform): Promise<void> {
  const { root, page } = platform;
  const field = root.appendChild(Object.assign(document.createElement("div"), { className: "stage" }));
  const alerts = root.appendChild(document.createElement("div"));
  const main = root.appendChild(document.createElement("main"));
  watchErrors(page, field);

  const address = new AddressQuery(page.location.search);
  const notices = new Notices();
  const storage = new PlayerStorage(storageReporter(notices, () => ready));
  const settings = new Settings(storage);
  const preferences = declarePreferences(settings, address);
  const navigation = new Navigation(notices);

  const input = new InputRouter(new Bindings(() => preferences.values.rebound));
  watchKeyboard(page, input);
  watchPointer(page, field, input);
  watchGestures(page);
  focusOnClick(page);
  input.device.subscribe((device) => (root.dataset.device = device));

  const reloadToMenu = (): void => {
    pointAddressAtMenu(page);
    platform.reload();
  };
  const logOf = (): MatchLog | undefined => activeRunOf(navigation.screen.peek())?.run.log;
  // A room keeps the player's seat, and its address leads back there.
  const reload = (): void =>
    logOf() && !roomOf(navigation.screen.peek()) ? reloadToMenu() : platform.reload();
  render(<ErrorDialog input={input} logOf={logOf} reload={reload} />, alerts);

  // The HUD is painted only when it changes, so its font must be there first.
  const ready = Promise.allSettled([applyLanguage(preferences, notices), platform.loadFont()]);
  await ready;
  const canvas = platform.createCanvas(field, preferences.values.quality);
  if (!canvas) {
    render(<NoWebGl />, main);
    return;
  }

  const parts = { platform, canvas, address, notices, storage, settings, preferences, navigation, input };
  render(await connectFeatures(games, parts), main);
  Object.assign(page, {
    brickAndSteel: { snapshot: () => snapshotOf(navigation.screen.value, preferences) },
  });
  storeOfflineWhenQuiet({ navigation, notices, reloadToMenu });
}
