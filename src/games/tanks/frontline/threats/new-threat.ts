import type { TankState } from "../../sim/state.ts";
import type { Newcomer } from "../introduction.tsx";
import { firstMetIn } from "./first-meeting.ts";
import { takeThreatPortraits } from "./portraits.ts";
import { words } from "./words/index.ts";

export function newThreatOf(state: TankState): Newcomer | undefined {
  const kind = firstMetIn(state);
  if (!kind) return undefined;
  const [name, advice] = words.kinds[kind];
  return { kind, take: takeThreatPortraits, name, headline: words.isNew(name), advice };
}
