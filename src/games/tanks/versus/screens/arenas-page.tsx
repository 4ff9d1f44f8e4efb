import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LongList } from "../../../../engine/editing/long-list.tsx";
import { labelOfName, labelOfWorld } from "../../labels.ts";
import { stageOf } from "../../library/listed-stages.ts";
import type { LibraryNeeds } from "../../library/needs.ts";
import { TabbedPage } from "../../library/stage-cards.tsx";
import { Thumbnail } from "../../library/thumbnail.tsx";
import { listOfOne } from "../../play/stage-list.ts";
import { arenaOf } from "../../sim/versus/arena.ts";
import type { Stage } from "../../stages/stage.ts";
import { localName } from "../../words/index.ts";
import { words } from "../../words/versus.ts";
import { ARENAS } from "../arenas.ts";

/** The eight arenas, and the player's own stages as they look when they are made into arenas. */
export function ArenasPage({ needs }: { needs: LibraryNeeds }): VNode {
  const { settings, library, playVersus } = needs;
  const { packs } = library;
  const own = useMemo(() => packs.flatMap(({ stages }) => stages), [packs]);
  return (
    <TabbedPage needs={needs} tab="arenas">
      <p class="aside">{words.rules}</p>
      <ol class="cards">
        <li>
          <button class="level-card primary" onClick={() => playVersus({})}>
            <span class="mosaic">
              {ARENAS.slice(0, 4).map(({ name, cells }) => (
                <Thumbnail key={name} settings={settings} cells={cells} isArena />
              ))}
            </span>
            <b>{words.page.inTurn}</b>
            <small>{words.page.inTurnNote}</small>
          </button>
        </li>
        {ARENAS.map((stage, index) => (
          <Card
            key={stage.name}
            {...{ needs, stage }}
            title={`${index + 1} ${localName(stage.name)}`}
            play={() => playVersus({ stage: index + 1 })}
          />
        ))}
      </ol>
      <h3>{words.page.own}</h3>
      <p class="aside">{own.length > 0 ? words.page.ownNote : words.page.noneOwn}</p>
      <LongList items={own} startAt={0}>
        {(part) => (
          <ol class="cards">
            {part.map((kept) => {
              const stage = stageOf(kept);
              const play = (): void => playVersus({ list: listOfOne(stage) });
              return <Card key={kept.id} {...{ needs, stage, play }} title={labelOfName(stage.name)} />;
            })}
          </ol>
        )}
      </LongList>
    </TabbedPage>
  );
}

interface CardProps {
  readonly needs: LibraryNeeds;
  readonly stage: Stage;
  readonly title: string;
  readonly play: () => void;
}

function Card({ needs, stage, title, play }: CardProps): VNode {
  const cells = useMemo(() => arenaOf(stage.cells), [stage]);
  return (
    <li>
      <button class="level-card" onClick={play}>
        <Thumbnail settings={needs.settings} cells={cells} isArena />
        <b>{title}</b>
        {stage.world && <small>{labelOfWorld(stage.world)}</small>}
      </button>
    </li>
  );
}
