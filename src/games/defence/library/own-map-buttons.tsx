import type { VNode } from "preact";
import { KeepButton } from "../../../engine/editing/keep-button.tsx";
import { editingWords } from "../../../engine/words/editing.ts";
import { formatDraft, type MapDraft } from "../editor/draft.ts";
import type { DefenceHost } from "../host.ts";
import { findKept, findListed, subjectOf } from "./listed-maps.ts";
import type { OwnMap } from "./own-map-run.ts";
import { words } from "./words/index.ts";

export type KeepNeeds = Pick<DefenceHost, "library" | "notices">;

/** It shows only for a map that is not yet in "My maps". */
export function KeepMap({ needs, map, label }: { needs: KeepNeeds; map: MapDraft; label?: string }): VNode {
  const text = findKept(needs.library, map)?.text ?? formatDraft(map);
  return (
    <KeepButton key={text} {...{ needs, text }} words={{ keep: label ?? words.keep, kept: words.kept }} />
  );
}

/** A map that came by link, as a file or in a replay is not in "My maps". These are its ways there. */
export function OwnMapButtons({
  needs,
  own,
}: {
  needs: KeepNeeds & Pick<DefenceHost, "edit">;
  own: OwnMap;
}): VNode {
  const { library } = needs;
  const edit = (): void => {
    const id = own.id !== undefined && library.find(own.id) ? own.id : findKept(library, own.map)?.id;
    const listed = id && findListed(library, id);
    needs.edit(listed ? subjectOf(listed) : { map: own.map, isOnlyCopy: true });
  };
  return (
    <>
      <KeepMap needs={needs} map={own.map} />
      <button onClick={edit}>{editingWords.edit}</button>
    </>
  );
}
