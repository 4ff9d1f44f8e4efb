import { isReplayFile } from "../replays/file.ts";
import type { App } from "./app.ts";
import type { UnderWay } from "./defence/saves.ts";
import { loadDefence } from "./games.ts";
import type { Run } from "./run.ts";
import type { Screen } from "./screen.ts";

/** Enough of a file to find a map's opening brace under any title. */
const SNIFF_BYTES = 4096;

/** Opens what is dropped or picked. Its content says what it is. */
export function openFiles(app: App, [file, ...others]: readonly File[]): void {
  if (!file) return;
  if (others.length > 0) app.services.notices.add(`One file opens at a time. This is ${file.name}.`);
  app.pause();
  const open = async (): Promise<void> => {
    const head = await file.slice(0, SNIFF_BYTES).text();
    if (!(await isReplayFile(file)) && (/\{[\s\0]*["“']/.test(head) || /\.json$/i.test(file.name))) {
      const run = await (await loadDefence()).startFile(app.services, file);
      app.interrupt(() => app.enter(run), true);
    } else app.cinema.openFile(file);
  };
  open().catch((error: unknown) => app.complain(file.name, error));
}

export function startMap(app: App, stage: number, endless = false): void {
  enterLoaded(app, "the tower defence", async () =>
    (await loadDefence()).startMap(app.services, stage, endless),
  );
}

/** It comes back paused, so that the player can look round first. */
export function continueMap(app: App, saved: UnderWay): void {
  enterLoaded(app, "the saved map", async () => (await loadDefence()).continueMap(app.services, saved), {
    name: "paused",
  });
}

function enterLoaded(app: App, origin: string, load: () => Promise<Run>, screen?: Screen): void {
  const loading = { name: "loading", back: app.screen.value } as const;
  app.show(loading);
  const stillWanted = (): boolean => app.screen.value === loading;
  load().then(
    (run) => stillWanted() && app.enter(run, screen),
    (error: unknown) => {
      if (stillWanted()) app.back();
      app.complain(origin, error);
    },
  );
}
