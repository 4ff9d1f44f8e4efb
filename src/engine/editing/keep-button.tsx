import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { newId } from "../browser/random-ids.ts";
import type { Notices } from "../ui/notices.ts";
import { t } from "../words/index.ts";
import type { LevelLibrary } from "./level-library.ts";

interface Props {
  readonly needs: { readonly library: LevelLibrary; readonly notices: Pick<Notices, "add"> };
  readonly text: string;
  readonly words: { readonly keep: string; readonly kept: string };
}

/** Puts somebody else's level into the library. It stays once it is pressed, so that the focus does too. */
export function KeepButton({ needs: { library, notices }, text, words }: Props): VNode | null {
  const isKept = library.isStored && library.holds(text);
  const [id] = useState(isKept ? undefined : newId());
  return id ? (
    <button
      aria-disabled={isKept}
      onClick={() => library.addUnlessHeld({ id, text }) || notices.add(t.problems.notStored)}
    >
      {isKept ? words.kept : words.keep}
    </button>
  ) : null;
}
