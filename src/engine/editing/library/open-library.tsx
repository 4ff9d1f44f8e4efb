import type { VNode } from "preact";
import type { Page } from "../../ui/page.ts";
import type { LevelsHost, LibraryWays } from "./needs.ts";
import "../library.css";

/** A game's pages, each under its name. A pack opens over a tab, and a level's details over either. */
export interface LibraryPages<Needs, Tab extends string, Ref> {
  readonly tabs: Readonly<Record<Tab, (props: { needs: Needs }) => VNode>>;
  readonly pack: readonly [name: string, (props: { needs: Needs; id: string }) => VNode];
  readonly details: readonly [name: string, (props: { needs: Needs; of: Ref }) => VNode];
  /** What every page needs beside its own content. */
  readonly Shared?: () => VNode;
}

/** Opens a tab, and over that a pack, in place of any of these pages that are open. */
export function openLibraryPages<Host extends LevelsHost, Tab extends string, Ref>(
  host: Host,
  { tabs, pack, details, Shared }: LibraryPages<NoInfer<Host> & LibraryWays<Tab, Ref>, Tab, Ref>,
  tab: NoInfer<Tab>,
  packId?: string,
): void {
  const { pages } = host;
  const [[packName, Pack], [detailsName, Details]] = [pack, details];
  const pageOf = (name: string, content: () => VNode): Page => ({
    name,
    staysUnderImport: name !== detailsName,
    render: () => (
      <>
        {Shared && <Shared />}
        {content()}
      </>
    ),
  });
  const tabPage = (name: Tab): Page => {
    const Content: (props: { needs: typeof needs }) => VNode = tabs[name];
    return pageOf(name, () => <Content needs={needs} />);
  };
  const needs: Host & LibraryWays<Tab, Ref> = {
    ...host,
    showTab: (name) => pages.replace(tabPage(name)),
    openPack: (id) => pages.open({ ...pageOf(packName, () => <Pack needs={needs} id={id} />), subject: id }),
    openDetails: (level) => pages.open(pageOf(detailsName, () => <Details needs={needs} of={level} />)),
  };
  const names = [...Object.keys(tabs), packName, detailsName];
  while (names.includes(pages.top?.name ?? "")) pages.back();
  pages.open(tabPage(tab));
  if (packId !== undefined) needs.openPack(packId);
}
