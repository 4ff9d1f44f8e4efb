import { isReplayFile } from "../replays/file.ts";
import { readReplay, requireKnownVersion } from "../replays/format.ts";
import { Recorder } from "../replays/recorder.ts";
import { openReel } from "../replays/reel.ts";
import { t } from "../words/words.ts";
import type { App } from "./app.ts";
import { BACKUP_MARK, importData } from "./backup.ts";
import { loadDefence, playableOf } from "./games.ts";
import type { Run } from "./run.ts";
import type { GameName } from "./saves.ts";
import type { Screen } from "./screen.ts";

/** Enough of a file to find its opening brace under any title. */
const SNIFF_BYTES = 4096;

/** Opens what is dropped or picked. Its content says what it is. */
export function openFiles(app: App, [file, ...others]: readonly File[]): void {
  if (!file) return;
  const { services } = app;
  if (others.length > 0) services.notices.add(t.notices.oneFile(file.name));
  app.pause();
  const open = async (): Promise<void> => {
    const head = (await isReplayFile(file)) ? "" : await file.slice(0, SNIFF_BYTES).text();
    if (head.includes(BACKUP_MARK)) {
      await importData(services, file);
      services.notices.add(t.settings.imported);
    } else if (/\{[\s\0]*["“']/.test(head) || (head && /\.json$/i.test(file.name))) {
      const run = await (await loadDefence()).startFile(services, file);
      app.interrupt(() => app.enter(run), true);
    } else app.cinema.openFile(file);
  };
  open().catch((error: unknown) => app.complain(file.name, error));
}

export function startMap(app: App, stage: number, endless = false): void {
  enterLoaded(app, t.notices.theDefence, async () => [
    (await loadDefence()).startMap(app.services, stage, endless),
  ]);
}

/** It comes back paused, so that the player can look round first. */
export function continueRun(app: App, game: GameName): void {
  const saved = app.services.saves.underWay[game].read();
  if (!saved) return;
  enterLoaded(app, t.notices.theSavedGame, async () => {
    requireKnownVersion(saved.replayVersion);
    const replay = readReplay(saved.replay);
    const playable = await playableOf(replay);
    const reel = await openReel(playable.game.rules, replay);
    const run = playable.resume(app.services, Recorder.resume(reel.playbackAt(reel.length)), saved);
    return reel.end.outcome === "won" ? [run.next()] : [run, { name: "paused" }];
  });
}

function enterLoaded(app: App, origin: string, load: () => Promise<[Run, Screen?]>): void {
  const loading = { name: "loading", back: app.screen.value } as const;
  app.show(loading);
  const stillWanted = (): boolean => app.screen.value === loading;
  load().then(
    ([run, screen]) => stillWanted() && app.enter(run, screen),
    (error: unknown) => {
      if (stillWanted()) app.back();
      app.complain(origin, error);
    },
  );
}
