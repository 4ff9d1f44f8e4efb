import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { FoundCard, FoundList } from "../../../engine/editing/library/found-list.tsx";
import type { FoundStage } from "../import/stage-files.ts";
import { labelOfName } from "../labels.ts";
import type { TankSettings } from "../settings.ts";
import { flawsOf } from "../stages/checks.ts";
import { noteInWords, words } from "../words/import.ts";
import { Thumbnail, ThumbnailPatterns } from "./thumbnail.tsx";
import { warningsOf } from "./warnings.ts";

interface Props {
  readonly found: readonly FoundStage[];
  readonly settings: TankSettings;
}

/** The stages of an import, each with what could not be honoured. */
export function FoundCards({ found, settings }: Props): VNode {
  return (
    <>
      <ThumbnailPatterns />
      <FoundList found={found} cardOf={(each) => <Card settings={settings} found={each} />} />
    </>
  );
}

function Card({ found, settings }: { found: FoundStage; settings: TankSettings }): VNode {
  const { stage, source, format, notes, error } = found;
  const flaws = useMemo(() => flawsOf(stage.cells), [stage]);
  return (
    <FoundCard
      thumbnail={<Thumbnail settings={settings} cells={stage.cells} />}
      title={labelOfName(stage.name)}
      source={`${source} · ${words.formats[format]}`}
      remarks={[...notes.map(noteInWords), ...(error ? [words.preview.notReady] : warningsOf(flaws))]}
    />
  );
}
