import * as v from "valibot";
import { download } from "../platform/download.ts";
import { t } from "../words/words.ts";
import { GAME_NAMES, RECORDS, UNDER_WAY } from "./saves.ts";
import type { Services } from "./services.ts";
import { SETTING_VALUES } from "./settings.ts";
import { SHELF_ENTRY } from "./shelf.ts";

export const BACKUP_MARK = "brick-and-steel-data";
const VERSION = 1;
const MOST_MEGABYTES = 100;

const HEAD = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(BACKUP_MARK), version: v.number() }),
);
const BACKUP = v.object({
  settings: SETTING_VALUES,
  records: RECORDS,
  underWay: v.object(v.entriesFromList(GAME_NAMES, v.optional(UNDER_WAY))),
  replays: v.array(v.object({ ...SHELF_ENTRY.entries, id: v.string() })),
});

/** All of a player's data, as one JSON file. */
export async function exportData({ settings, saves, shelf }: Services): Promise<void> {
  const data: v.InferOutput<typeof BACKUP> = {
    settings: settings.saved,
    records: saves.records,
    underWay: { tanks: saves.underWay.tanks.read(), defence: saves.underWay.defence.read() },
    replays: await shelf.read().catch(() => []),
  };
  const text = JSON.stringify({ format: BACKUP_MARK, version: VERSION, ...data });
  download(new Blob([text], { type: "application/json" }), ["data"], "json");
}

/** The whole file is checked first. Settings are replaced; of all else, the better or the newer is kept. */
export async function importData({ settings, saves, shelf }: Services, file: Blob): Promise<void> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(t.notices.dataTooLarge(MOST_MEGABYTES));
  const head = v.safeParse(HEAD, await file.text());
  if (head.success && head.output.version > VERSION) throw new Error(t.notices.dataNewer);
  const body = head.success ? v.safeParse(BACKUP, head.output, { abortEarly: true }) : head;
  if (!body.success) throw new Error(t.notices.dataDamaged(v.getDotPath(body.issues[0]) ?? "JSON"));

  const { records, underWay, replays } = body.output;
  settings.change(body.output.settings);
  saves.earn(records);
  for (const name of GAME_NAMES) {
    const brought = underWay[name];
    saves.underWay[name].update((stored) =>
      brought && brought.savedAt > (stored?.savedAt ?? 0) ? brought : stored,
    );
  }
  await shelf.add(replays);
}
