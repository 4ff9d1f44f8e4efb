import { isReplayFile, REPLAY_EXTENSION } from "../replays/file.ts";
import { readReplay } from "../replays/format.ts";
import { Recorder } from "../replays/recorder.ts";
import { openReel } from "../replays/reel.ts";
import { stageInFragment } from "../tanks/stage-link.ts";
import { t } from "../words/words.ts";
import type { App } from "./app.ts";
import { BACKUP_MARK, importData } from "./backup.ts";
import { loadChunk } from "./chunks.ts";
import { courseOfOne } from "./course.ts";
import { loadDefence, playableOf } from "./games.ts";
import type { Run } from "./run.ts";
import type { Slot } from "./saves.ts";
import type { Screen } from "./screen.ts";
import type { Subject } from "./workshop/editor.ts";

/** Enough of a file to find what marks it, under any title. */
const SNIFF_BYTES = 65_536;

/** Opens what is dropped or picked. Its content says what it is. */
export function openFiles(app: App, files: readonly File[]): void {
  const [file] = files;
  if (!file) return;
  const { services } = app;
  app.pause();
  const open = async (): Promise<void> => {
    const kind = await kindOfAll(files);
    if (kind !== "stages" && files.length > 1) services.notices.add(t.notices.oneFile(file.name));
    if (kind === "replay") app.cinema.openFile(file);
    else if (kind === "data")
      services.notices.add(t.settings[(await importData(services, file)) ? "imported" : "importedUnsaved"]);
    else if (kind === "map") {
      const run = await (await loadDefence()).startFile(services, file);
      app.interrupt(() => app.enter(run), true);
    } else await (await loadChunk(() => import("./workshop/delivery.ts"))).deliver(app, files);
  };
  open().catch((error: unknown) => app.complain(files.length > 1 ? t.notices.theFiles : file.name, error));
}

type Kind = "replay" | "data" | "map" | "stages";

/** One file that may hold stages sends all to the importer, which names those that do not. */
async function kindOfAll(files: readonly File[]): Promise<Kind> {
  let first: Kind | undefined;
  for (const file of files) {
    const kind = await kindOf(file).catch(() => "stages" as const);
    if (kind === "stages") return kind;
    first ??= kind;
  }
  return first ?? "stages";
}

async function kindOf(file: File): Promise<Kind> {
  if (file.size > 0 && (await isReplayFile(file))) return "replay";
  // Without its zeros, UTF-16 is known too, and its reader can say what is wrong with it.
  const head = (await file.slice(0, SNIFF_BYTES).text()).replaceAll("\0", "");
  if (head.startsWith("PK")) return "stages";
  if (head.includes(`"${BACKUP_MARK}"`)) return "data";
  if (/["“'](routes|slots|waves)["”']\s*:/i.test(head)) return "map";
  // Nothing in it marks it, so its name says whose message will help most.
  return file.name.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`) ? "replay" : "stages";
}

/** Opens the replay or the stage that the address holds. */
export function openLink(app: App): void {
  app.cinema.openLink();
  stageInFragment(location.hash)
    .then((stage) => stage && app.interrupt(() => app.start(1, courseOfOne(stage)), true))
    .catch((error: unknown) => app.complain(t.notices.theLink, error));
}

/** Without a stage, it opens on its draft. */
export function openEditor(app: App, subject?: Subject): void {
  whenLoaded(
    app,
    t.editor.title,
    () => loadChunk(() => import("./workshop/editor.ts")),
    ({ Editor }) => {
      (app.editor ??= new Editor(app)).open(subject);
      app.toMenu({ name: "editor" });
    },
  );
}

export function startMap(app: App, stage: number, endless = false): void {
  enterLoaded(app, t.notices.theDefence, async () => [
    (await loadDefence()).startMap(app.services, stage, endless),
  ]);
}

/** It comes back paused, so that the player can look round first. */
export function continueRun(app: App, slot: Slot): void {
  const saved = app.services.saves.underWay[slot].read();
  if (!saved) return;
  enterLoaded(app, t.notices.theSavedGame, async () => {
    const replay = readReplay(saved.replay);
    const playable = await playableOf(replay);
    const reel = await openReel(playable.game.rules, replay);
    const run = playable.resume(app.services, Recorder.resume(reel.playbackAt(reel.length)), saved);
    return reel.end.outcome === "won" ? [run.next()] : [run, { name: "paused" }];
  });
}

function enterLoaded(app: App, origin: string, load: () => Promise<[Run, Screen?]>): void {
  whenLoaded(app, origin, load, ([run, screen]) => app.enter(run, screen));
}

/** The player can back out while it loads. */
function whenLoaded<Loaded>(
  app: App,
  origin: string,
  load: () => Promise<Loaded>,
  use: (loaded: Loaded) => void,
): void {
  const loading = { name: "loading", back: app.screen.value } as const;
  app.show(loading);
  const giveWay = (): boolean => {
    const wanted = app.screen.value === loading;
    if (wanted) app.back();
    return wanted;
  };
  load().then(
    (loaded) => giveWay() && use(loaded),
    (error: unknown) => {
      giveWay();
      app.complain(origin, error);
    },
  );
}
