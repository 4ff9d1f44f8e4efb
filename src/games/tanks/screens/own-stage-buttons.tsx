import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { newId } from "../../../engine/browser/random-ids.ts";
import type { LibraryHost } from "../library/needs.ts";
import { formatStage } from "../stages/stage-text.ts";
import type { Stage } from "../stages/stage.ts";
import { t } from "../words/index.ts";

export type OwnStageNeeds = Pick<LibraryHost, "library" | "notices" | "edit">;

/** A stage that came by link or in a replay is not in "My stages". These are its ways there. */
export function OwnStageButtons({ needs, stage }: { needs: OwnStageNeeds; stage: Stage }): VNode {
  const { library, notices, edit } = needs;
  const text = formatStage(stage);
  const isKept = library.isStored && library.holds(text);
  // Keep stays once it is pressed, so that the focus does too.
  const [newStageId] = useState(isKept ? undefined : newId());
  const keep = (id: string): void => {
    if (!library.addUnlessHeld({ id, text })) notices.add(t.problems.notStored);
  };
  return (
    <>
      {newStageId && (
        <button aria-disabled={isKept} onClick={() => keep(newStageId)}>
          {isKept ? t.stages.kept : t.stages.keep}
        </button>
      )}
      <button onClick={() => edit({ stage, isOnlyCopy: !isKept })}>{t.stages.editCopy}</button>
    </>
  );
}
