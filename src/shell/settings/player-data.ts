import { download } from "../../engine/browser/download.ts";
import type { Content } from "../../engine/game/file-kind.ts";
import { importDataFile, readDataFile, writeDataFile } from "../../engine/storage/data-file.ts";
import type { PlayerStorage } from "../../engine/storage/player-storage.ts";
import type { Notices } from "../../engine/ui/notices.ts";
import { explain } from "../../engine/words/explain.ts";
import { t } from "../words/index.ts";
import { words } from "../words/settings-page.ts";

const MOST_SKIPPED_NAMED = 5;
/** Progress is told once for this many items, since a screen reader says each notice. */
const ITEMS_PER_NOTICE = 20;

export async function exportData(storage: PlayerStorage, notices: Notices): Promise<void> {
  const { file, complete } = await writeDataFile(storage);
  if (!complete) notices.add(words.data.withoutReplays);
  download(file, ["data"], "json");
}

export async function readData(file: File, storage: PlayerStorage, notices: Notices): Promise<Content> {
  const data = await readDataFile(file);
  const keep = async (): Promise<void> => {
    let progress = "";
    const { stored, skipped } = await importDataFile(storage, data, (done, total) => {
      if (total < ITEMS_PER_NOTICE || done % ITEMS_PER_NOTICE > 0) return;
      notices.dismiss(progress);
      notices.add((progress = words.data.importing(done, total)));
    });
    notices.dismiss(progress);
    const named = skipped
      .slice(0, MOST_SKIPPED_NAMED)
      .map(({ field, error }) => (error === undefined ? field : `${field} (${explain(error)})`))
      .concat(skipped.length > MOST_SKIPPED_NAMED ? "…" : []);
    const said = words.data[stored ? "imported" : "importedUnsaved"];
    notices.add(named.length > 0 ? `${said} ${words.data.skipped(named.join(t.common.comma))}` : said);
  };
  return { kind: "other", opensScreen: false, keep };
}
