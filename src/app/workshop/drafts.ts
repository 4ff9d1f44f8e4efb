import * as v from "valibot";
import { hashOf } from "../../core/hash.ts";
import { Store, type StoreFault } from "../../platform/store.ts";
import { presentOf } from "../../tanks/editor/history.ts";
import { type Library, LOOSE } from "../library.ts";
import { STAGE_TEXT } from "../saves.ts";

export const DRAFT = v.object({
  /** The stage in "My stages" that saving replaces, or becomes, and the pack for a new one. */
  id: v.string(),
  packId: v.string(),
  /** The stage that it becomes if it has to make way. New at each opening, so no earlier rescue is replaced. */
  rescueId: v.string(),
  /** The text as it was opened or last saved. */
  saved: v.string(),
  history: v.pipe(
    v.object({ versions: v.pipe(v.array(STAGE_TEXT), v.readonly()), at: v.number() }),
    v.check(({ versions, at }) => at in versions),
  ),
});
export type Draft = v.InferOutput<typeof DRAFT>;

export function isSaved({ history, saved }: Draft): boolean {
  return presentOf(history) === saved;
}

/** The one stage that is in the editor. Unsaved work that has to make way goes to "My stages". */
export class Drafts {
  private readonly store: Store<Draft>;
  private readonly library: Library;

  constructor(library: Library, onFault: (fault: StoreFault) => void) {
    this.library = library;
    this.store = new Store({ name: "draft", version: 1, schema: DRAFT, onFault });
  }

  read(): Draft | undefined {
    return this.store.read();
  }

  /** Returns whether unsaved work on another stage, perhaps another tab's, was moved out of the way. */
  write(draft: Draft): boolean {
    const old = this.read();
    const inTheWay = old !== undefined && old.id !== draft.id && !isSaved(old);
    // As a stage of its own, since nobody asked to replace the one that it came from.
    if (inTheWay) this.library.put({ id: old.rescueId, text: presentOf(old.history) }, LOOSE);
    this.store.update(() => draft);
    return inTheWay;
  }

  /** Takes unsaved work from a data file, once however often it comes. Returns whether it was stored. */
  adopt(draft: Draft): boolean {
    if (isSaved(draft)) return true;
    const text = presentOf(draft.history);
    return this.library.add([{ id: LOOSE, name: "", stages: [{ id: hashOf([draft.id, text]), text }] }]);
  }
}
