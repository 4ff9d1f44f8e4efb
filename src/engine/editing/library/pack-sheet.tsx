import type { ComponentChildren, VNode } from "preact";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { editingWords } from "../../words/editing.ts";
import type { Pack } from "../level-library.ts";
import { LevelNameField } from "../level-name-field.tsx";
import { listedPacks } from "./listed-packs.ts";
import type { LevelsHost } from "./needs.ts";
import { ShiftButtons } from "./shift-buttons.tsx";

interface Props {
  readonly needs: LevelsHost;
  readonly pack: Pack;
  /** What the player has earned in it. */
  readonly score: ComponentChildren;
  readonly dials: ComponentChildren;
  readonly exportPack: () => void;
  readonly copyLink?: () => void;
  /** Its cards, of which one starts with the focus. */
  readonly children: ComponentChildren;
}

export function PackSheet({ needs, pack, score, dials, exportPack, copyLink, children }: Props): VNode {
  const { library, pages, look } = needs;
  const { words } = look;
  const { id, name, stages } = pack;
  const packs = listedPacks(library);
  const empty = stages.length === 0;
  const isNew = empty && name === "";
  return (
    <Sheet label={look.labelOf(name)} class="dialog from-top">
      <div class={`card page stages ${needs.look.pageClass ?? ""}`}>
        <PageHeader title={words.count(stages.length)} main={!empty || isNew} />
        <div class="strip">
          <LevelNameField
            label={words.packName}
            name={name}
            main={isNew}
            onName={(typed) => library.rename(id, typed)}
          />
          <span class="score">{score}</span>
          {dials}
          <button onClick={() => needs.edit({ packId: id })}>{words.newLevel}</button>
          {copyLink && (
            <button disabled={empty} onClick={copyLink}>
              {editingWords.copyLink}
            </button>
          )}
          <button disabled={empty} onClick={exportPack}>
            {editingWords.export}
          </button>
          <DeleteButton
            onDelete={() => {
              pages.back();
              library.remove(id);
            }}
          />
        </div>
        {packs.length > 1 && (
          <div class="strip">
            <p class="aside" role="status">
              {words.packPlace(packs.findIndex((each) => each.id === id) + 1, packs.length)}
            </p>
            <ShiftButtons library={library} id={id} among={packs} />
          </div>
        )}
        {empty && <p class="aside">{words.emptyPack}</p>}
        {children}
      </div>
    </Sheet>
  );
}
