import type { ComponentChildren, VNode } from "preact";
import { PageHeader } from "../../ui/page-header.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { editingWords } from "../../words/editing.ts";
import type { LevelsHost } from "./needs.ts";

interface Props<Tab> {
  readonly needs: LevelsHost & { readonly showTab: (tab: Tab) => void };
  readonly title: string;
  readonly tabs: readonly (readonly [Tab, label: string])[];
  readonly shown: Tab;
  /** Whether one of its cards starts with the focus. */
  readonly main: boolean;
  /** They choose how a level is played. */
  readonly dials: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The page that a library's tabs share. */
export function TabbedSheet<Tab extends string>(props: Props<Tab>): VNode {
  const { needs, title, tabs, shown, main, dials, children } = props;
  return (
    <Sheet label={title} class="dialog from-top">
      <div class={`card page stages ${needs.look.pageClass ?? ""}`}>
        <PageHeader title={title} main={main} />
        <div class="strip">
          {tabs.map(([name, label]) => (
            <button key={name} class="tab" aria-pressed={name === shown} onClick={() => needs.showTab(name)}>
              {label}
            </button>
          ))}
          <span />
          {dials}
          <button onClick={() => needs.edit({})}>{needs.look.words.newLevel}</button>
          <button onClick={needs.pickFiles}>{editingWords.import}</button>
        </div>
        {children}
      </div>
    </Sheet>
  );
}
