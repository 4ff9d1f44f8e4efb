import { onDemand } from "../../engine/browser/load-chunk.ts";
import { printable } from "../../engine/core/name.ts";
import type { Content, FileKind, LinkKind } from "../../engine/game/file-kind.ts";
import type { Notices } from "../../engine/ui/notices.ts";
import type { Page } from "../../engine/ui/page.ts";
import type { Navigation } from "../navigation/navigation.tsx";
import type { Link } from "../navigation/screen.ts";
import type { Play } from "../play/play.ts";
import { t } from "../words/index.ts";
import { recogniseSingle } from "./recognise.ts";

interface Needs {
  readonly navigation: Navigation;
  readonly play: Pick<Play, "pause" | "start">;
  readonly notices: Notices;
  readonly fileKinds: readonly FileKind[];
  readonly linkKinds: readonly LinkKind[];
}

/** The one way in for files and links: recognise, read, preview, keep. One that fails leaves everything as it was. */
export class FileOpener {
  private readonly needs: Needs;
  private readonly loadBulkImport = onDemand(async () => {
    const { BulkImport } = await import("./bulk-import.tsx");
    const { navigation, fileKinds } = this.needs;
    return new BulkImport({ pages: navigation, fileKinds, open: (page) => this.openPreview(page) });
  });

  constructor(needs: Needs) {
    this.needs = needs;
  }

  /** Opens what is dropped or picked. */
  openFiles(files: readonly File[]): void {
    const [first] = files;
    if (!first) return;
    const { play, notices, fileKinds } = this.needs;
    play.pause();
    const name = printable(first.name);
    const named = files.length > 1 ? t.files.theFiles : name;
    void recogniseSingle(fileKinds, files).then((kind) => {
      if (!kind || (files.length > 1 && kind.createReader)) {
        this.keep(named, Promise.resolve({ kind: "preview", files }));
        return;
      }
      if (files.length > 1) notices.add(t.files.oneFile(name));
      this.keep(name, kind.read(first));
    });
  }

  /** Opens what an address holds after its `#`. */
  openLink(fragment: string): void {
    for (const kind of this.needs.linkKinds) this.keep(t.files.theLink, kind.read(fragment), { fragment });
  }

  /** Keeps something once it has been read. `what` names it if that fails. */
  keep(what: string, reading: Promise<Content | undefined>, link?: Link): void {
    const { play, notices } = this.needs;
    reading
      .then(async (content) => {
        if (content?.kind === "run") this.pauseAndOpen(true, () => play.start(content.run, { link }));
        else if (content?.kind === "preview") await (await this.loadBulkImport()).add(content.files);
        else if (content?.opensScreen) this.pauseAndOpen(false, () => void content.keep());
        else await content?.keep();
      })
      .catch((error: unknown) => {
        const cancelled = error instanceof DOMException && error.name === "AbortError";
        if (!cancelled) notices.cannotOpen(what, error);
      });
  }

  private openPreview(page: Page): void {
    const { navigation } = this.needs;
    const from = navigation.screen.value;
    const staysUnder = navigation.top?.staysUnderImport;
    this.pauseAndOpen(true, () =>
      navigation.show({ kind: "page", page, back: staysUnder ? from : navigation.screen.value }),
    );
  }

  private pauseAndOpen(endsRun: boolean, open: () => void): void {
    this.needs.play.pause();
    this.needs.navigation.closePageFor(endsRun, open);
  }
}
