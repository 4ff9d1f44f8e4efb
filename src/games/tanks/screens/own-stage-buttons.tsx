import type { VNode } from "preact";
import { KeepButton } from "../../../engine/editing/keep-button.tsx";
import type { LibraryHost } from "../library/needs.ts";
import { formatStage } from "../stages/stage-text.ts";
import type { Stage } from "../stages/stage.ts";
import { t } from "../words/index.ts";

export type OwnStageNeeds = Pick<LibraryHost, "library" | "notices" | "edit">;

/** A stage that came by link or in a replay is not in "My stages". These are its ways there. */
export function OwnStageButtons({ needs, stage }: { needs: OwnStageNeeds; stage: Stage }): VNode {
  const { library, edit } = needs;
  const text = formatStage(stage);
  const isKept = library.isStored && library.holds(text);
  return (
    <>
      <KeepButton needs={needs} text={text} words={t.stages} />
      <button onClick={() => edit({ stage, isOnlyCopy: !isKept })}>{t.stages.editCopy}</button>
    </>
  );
}
