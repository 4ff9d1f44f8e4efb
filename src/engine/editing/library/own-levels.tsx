import type { VNode } from "preact";
import { newId } from "../../browser/random-ids.ts";
import { Icon } from "../../ui/icon.tsx";
import { LOOSE, type Pack } from "../level-library.ts";
import { listedPacks } from "./listed-packs.ts";
import type { LevelsHost } from "./needs.ts";

interface Props {
  readonly needs: LevelsHost & { readonly openPack: (id: string) => void };
  readonly cardsOf: (loose: Pack) => VNode;
}

/** The player's single levels, and then their packs. */
export function OwnLevels({ needs: { library, look, openPack }, cardsOf }: Props): VNode {
  const { words } = look;
  const loose = library.pack(LOOSE);
  const create = (): void => {
    const id = newId();
    library.add([{ id, name: "", stages: [] }]);
    openPack(id);
  };
  return (
    <>
      <h3>{words.loose}</h3>
      {loose?.stages.length ? cardsOf(loose) : <p class="aside">{words.empty}</p>}
      <h3>{words.packs}</h3>
      <ul class="cards">
        {listedPacks(library).map(({ id, name, stages }) => (
          <li key={id}>
            <button class="level-card" onClick={() => openPack(id)}>
              <span class="mosaic">{stages.slice(0, 4).map((level) => look.thumbnailOf(level))}</span>
              <b>{look.labelOf(name)}</b>
              <small>{words.count(stages.length)}</small>
            </button>
          </li>
        ))}
        <li>
          <button class="level-card fresh" onClick={create}>
            <Icon name="plus" />
            {words.newPack}
          </button>
        </li>
      </ul>
      <p class="aside">{words.importNote}</p>
    </>
  );
}
