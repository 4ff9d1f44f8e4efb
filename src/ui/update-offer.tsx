import type { VNode } from "preact";
import { update } from "../app/updates.ts";
import { t } from "../words/words.ts";

export function UpdateOffer(): VNode | null {
  const start = update.value;
  if (!start) return null;
  return (
    <p>
      {t.updates.ready}
      <button onClick={start}>{t.updates.update}</button>
    </p>
  );
}
