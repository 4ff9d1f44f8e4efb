import { bossKindOf } from "../../sim/bosses/arrival.ts";
import type { TankState } from "../../sim/state.ts";
import { t } from "../../words/index.ts";
import type { Newcomer } from "../introduction.tsx";
import { PORTRAIT_TAKERS } from "./portraits.ts";
import { words } from "./words/index.ts";

/** The boss that ends this stage. */
export function comingBossOf(state: TankState): Newcomer | undefined {
  const kind = bossKindOf(state);
  const take = kind && PORTRAIT_TAKERS.get(kind);
  if (!take) return undefined;
  const name = t.bosses.names[kind];
  return { kind, take, name, headline: words.ahead(name), advice: words.advice[kind] };
}
