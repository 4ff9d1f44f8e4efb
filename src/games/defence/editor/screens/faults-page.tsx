import type { VNode } from "preact";
import { useUi } from "../../../../engine/ui/context.ts";
import { PageHeader } from "../../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../../engine/ui/sheet.tsx";
import { sentenceFor } from "../advice.ts";
import { type DraftFault, isWarning } from "../faults.ts";
import { words } from "../words/index.ts";
import type { MapEditorNeeds } from "./needs.ts";

/** Each fault is a button that leads to where it can be mended. */
export function FaultsPage({ needs: { editor, waves, openPage } }: { needs: MapEditorNeeds }): VNode {
  const { pages } = useUi();
  const faults = editor.faults.value;
  const goTo = ({ kind, thing, wave }: DraftFault): void => {
    pages.back();
    const isOnField = kind === "noRoutes" || kind === "noSlots" || (thing && kind !== "unusedRoute");
    // The list may have been opened over the waves.
    if (isOnField && pages.top?.name === "waves") pages.back();
    if (kind === "noRoutes" || kind === "noSlots")
      editor.tools.choose({ tool: kind === "noRoutes" ? "route" : "slot" });
    else if (isOnField && thing) editor.tools.goTo(thing);
    else {
      if (wave) waves.choose(wave - 1);
      if (pages.top?.name !== "waves") openPage("waves");
    }
  };
  const section = (title: string, listed: readonly DraftFault[]): VNode | false =>
    listed.length > 0 && (
      <>
        <p class="aside">{title}</p>
        <ul class="fault-list">
          {listed.map((fault, index) => (
            <li key={index}>
              <button class={fault === faults[0] ? "primary" : undefined} onClick={() => goTo(fault)}>
                {sentenceFor(editor.map.value, fault)}
              </button>
            </li>
          ))}
        </ul>
      </>
    );
  return (
    <Sheet label={words.faultsTitle} class="dialog">
      <div class="card page editor-page">
        <PageHeader title={words.faultsTitle} main={faults.length > 0} />
        {faults.length === 0 && <p>{words.noFaults}</p>}
        {section(
          words.mustMend,
          faults.filter((fault) => !isWarning(fault)),
        )}
        {section(words.mayMend, faults.filter(isWarning))}
      </div>
    </Sheet>
  );
}
