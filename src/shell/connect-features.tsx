// The second half of starting: makes each feature and each game, and hands it the things that it uses.
import type { VNode } from "preact";
import type { AddressQuery } from "../engine/browser/address-query.ts";
import { pickFiles, watchDrops } from "../engine/browser/files.ts";
import { onDemand } from "../engine/browser/load-chunk.ts";
import { randomSeed } from "../engine/browser/random-ids.ts";
import type { Canvas } from "../engine/display/canvas.ts";
import { Display } from "../engine/display/display.ts";
import type { CreateGame, Game, MenuLink } from "../engine/game/game.ts";
import type { GameHost } from "../engine/game/host.ts";
import { Gamepads } from "../engine/input/gamepads.ts";
import type { InputRouter } from "../engine/input/router.ts";
import { Records } from "../engine/saves/records.ts";
import { SavedRuns } from "../engine/saves/saved-runs.ts";
import type { Settings } from "../engine/saves/settings.ts";
import type { PlayerStorage } from "../engine/storage/player-storage.ts";
import type { Notices } from "../engine/ui/notices.ts";
import { ClipRecorder } from "./clips/clip-recorder.ts";
import { FileOpener } from "./files/file-opener.ts";
import { GameList } from "./game-list.ts";
import { exit } from "./menu/exit.ts";
import { helpOf } from "./menu/help.ts";
import { keepHistoryInStep } from "./navigation/history.ts";
import type { Navigation } from "./navigation/navigation.tsx";
import { openAddress } from "./navigation/open-address.ts";
import { keepSceneInStep } from "./navigation/scene.ts";
import { frontOf } from "./navigation/screen.ts";
import type { Platform } from "./platform.ts";
import { pauseWhenAway } from "./play/pause-when-away.ts";
import { Play } from "./play/play.ts";
import { RunSaver } from "./play/run-saver.ts";
import { startSoundForPads } from "./play/sound-for-pads.ts";
import { VIEWER_CONTROLS } from "./replays/controls.ts";
import { ReplayLibrary } from "./replays/replay-library.ts";
import { ReplayOpener } from "./replays/replay-opener.ts";
import { Root } from "./root.tsx";
import { keepPreferencesApplied } from "./settings/apply-preferences.ts";
import { askForLastingStorage } from "./settings/lasting-storage.ts";
import { openSettings } from "./settings/open-settings.tsx";
import { dataFileKind } from "./settings/data-file-kind.ts";
import type { Preferences } from "./settings/preferences.ts";
import { soundFileKind } from "./settings/sound-files.ts";
import { SoundPack } from "./settings/sound-pack.ts";
import { shortcutContext } from "./toolbar/shortcuts.ts";
import { t } from "./words/index.ts";

const loadReplayList = onDemand(() => import("./replays/list-page.tsx"));
const loadRooms = onDemand(() => import("./online/enter-room.tsx"));

interface Parts {
  readonly platform: Platform;
  readonly canvas: Canvas;
  readonly address: AddressQuery;
  readonly notices: Notices;
  readonly storage: PlayerStorage;
  readonly settings: Settings;
  readonly preferences: Preferences;
  readonly navigation: Navigation;
  readonly input: InputRouter;
}

/** Returns the screens, with whatever the address asks for on its way. */
export async function connectFeatures(creators: readonly CreateGame[], parts: Parts): Promise<VNode> {
  const { platform, canvas, address, notices, storage, settings, preferences, navigation, input } = parts;
  const speaker = platform.createSpeaker();
  const display = new Display(canvas, speaker);
  const gamepads = new Gamepads(input, () => preferences.values.shake);
  const savedRuns = new SavedRuns(storage);
  const library = new ReplayLibrary(storage);
  const sounds = new SoundPack(storage, speaker);

  const games = new GameList();
  const saver = new RunSaver(savedRuns, library);
  const play = new Play({
    navigation,
    games,
    savedRuns,
    saver,
    preferences,
    display,
    speaker,
    held: input.held,
  });
  const replays = new ReplayOpener({ navigation, games, play, display });
  const recorder = new ClipRecorder({
    navigation,
    games,
    play,
    display,
    notices,
    preferences,
    startWorker: platform.startClipWorker,
  });

  const watch = (kept: { replay: unknown }): void =>
    files.keep(t.replays.theKeptReplay, replays.readKept(kept));
  const seed = address.whole("seed");
  const host: GameHost = {
    ...{ address, settings, storage, savedRuns, input, gamepads, display, speaker, notices },
    records: new Records(storage),
    pages: navigation,
    runs: play,
    newSeed: () => seed ?? randomSeed(),
    pickFiles: () => pickFiles((picked) => files.openFiles(picked)),
    watch: (replay) => watch({ replay }),
  };
  games.install(
    creators.map((create) => create(host)),
    input.bindings,
    savedRuns,
  );
  storage.seal();
  // The menu must know from its first moment whether Continue has the focus.
  await savedRuns.refresh();
  const files = new FileOpener({
    ...{ navigation, play, notices },
    fileKinds: [
      ...[replays.fileKind, dataFileKind(storage, notices), soundFileKind(sounds, notices)],
      ...games.all.flatMap((game) => game.files ?? []),
    ],
    linkKinds: [replays.linkKind, ...games.all.flatMap((game) => game.links ?? [])],
  });

  const shortcuts = { navigation, play, recorder, preferences };
  input.bindings.add(VIEWER_CONTROLS);
  input.push(shortcutContext(shortcuts));
  pauseWhenAway(platform.page, { play, input, gamepads, notices });
  watchDrops(platform.page, (dropped) => files.openFiles(dropped));
  askForLastingStorage(platform.page, navigation);

  startSoundForPads(input.device, { speaker, preferences, notices });
  keepPreferencesApplied(preferences, { speaker, canvas, notices });
  keepSceneInStep({
    navigation,
    display,
    speaker,
    preferences,
    createDemo: () => games.menuGame?.front?.createDemo(),
  });
  const openLink = (fragment: string): void => files.openLink(fragment);
  const starters = games.all.flatMap(({ startedBy = [] }) => startedBy);
  keepHistoryInStep(platform.page, { navigation, play, openLink, starters });
  const roomNeeds = { ...parts, ...shortcuts, games, savedRuns, saver, display, speaker };
  const enterRoom = (search: string, game?: Game, stage?: number): void =>
    navigation.whenLoaded(t.play.theGame, loadRooms(), (rooms) =>
      rooms.enterRoom(roomNeeds, { search, game, stage }),
    );
  const openRoom = enterRoom.bind(undefined, platform.page.location.search);
  const stage = openAddress(platform.page, { address, games, savedRuns, play, openLink, openRoom });
  if (address.complaints.size > 0)
    notices.add([...address.complaints.values()].map((inWords) => inWords()).join(" "));

  const showSettings = (): void =>
    openSettings(navigation, { preferences, sounds, storage, notices, pickFiles: host.pickFiles });
  const openReplays = (): void =>
    navigation.whenLoaded(t.menu.replays, loadReplayList(), ({ ReplayListPage }) =>
      navigation.open({
        name: "replays",
        staysUnderReplay: true,
        render: () => <ReplayListPage {...{ library, games, watch }} pickFiles={host.pickFiles} />,
      }),
    );
  const openHelp = helpOf(games, games.menuGame);
  const links = (): MenuLink[] => [
    { label: t.menu.replays, open: openReplays },
    { label: t.common.settings, open: showSettings },
    ...(openHelp ? [{ label: t.common.help, open: openHelp }] : []),
    { label: t.menu.exit, open: () => exit(navigation, speaker) },
  ];

  const screenKey = (): object => frontOf(navigation.screen.peek());
  const ui = {
    input,
    display,
    speaker,
    pages: navigation,
    screenKey,
    lastFocus: new WeakMap<object, number>(),
  };
  const menu = {
    games,
    savedRuns,
    play,
    stage,
    links,
    playOnline: () => enterRoom("?room=new", undefined, stage),
  };
  return <Root {...shortcuts} {...{ ui, menu, replays, notices }} openSettings={showSettings} />;
}
