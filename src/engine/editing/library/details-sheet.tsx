import type { ComponentChildren, VNode } from "preact";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { editingWords } from "../../words/editing.ts";
import { LOOSE, type Pack } from "../level-library.ts";
import { listedPacks } from "./listed-packs.ts";
import type { LevelsHost } from "./needs.ts";
import { ShiftButtons } from "./shift-buttons.tsx";

interface Props {
  readonly needs: LevelsHost;
  readonly title: string;
  readonly thumbnail: VNode;
  /** Where it is in the library. A built-in level is nowhere. */
  readonly place: { readonly id: string; readonly pack: Pack } | undefined;
  /** One of them starts with the focus. */
  readonly children: ComponentChildren;
}

/** One level, and all that can be done with it. */
export function DetailsSheet({ needs, title, thumbnail, place, children }: Props): VNode {
  return (
    <Sheet label={title} class="dialog">
      <div class={`card page stages details ${needs.look.pageClass ?? ""}`}>
        <PageHeader title={title} main />
        {thumbnail}
        <div>
          {children}
          {place && <PlaceInPack needs={needs} {...place} />}
        </div>
      </div>
    </Sheet>
  );
}

function PlaceInPack({ needs, id, pack }: { needs: LevelsHost; id: string; pack: Pack }): VNode {
  const { library, pages, look } = needs;
  const packs = [{ id: LOOSE, name: look.words.loose }, ...listedPacks(library)];
  return (
    <>
      <div class="strip">
        <ShiftButtons library={library} id={id} among={pack.stages} />
        <DeleteButton
          onDelete={() => {
            pages.back();
            library.remove(id);
          }}
        />
      </div>
      {packs.length > 1 && (
        <div class="strip" role="group" aria-label={editingWords.moveTo}>
          <p class="aside">{editingWords.moveTo}</p>
          {packs.map((each) => (
            <button
              key={each.id}
              class="tab"
              aria-pressed={each.id === pack.id}
              onClick={() => each.id !== pack.id && library.move(id, each.id)}
            >
              {look.labelOf(each.name)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** For what another tab has deleted meanwhile. */
export function Gone({ needs }: { needs: LevelsHost }): VNode {
  const { mine, gone } = needs.look.words;
  return (
    <Sheet label={mine} class="dialog">
      <div class="card page stages">
        <PageHeader title={mine} />
        <p class="aside">{gone}</p>
      </div>
    </Sheet>
  );
}
