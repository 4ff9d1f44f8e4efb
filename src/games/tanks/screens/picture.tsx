import type { VNode } from "preact";
import { Portrait } from "../../../engine/ui/portrait.tsx";
import { takeThreatPortraits } from "../frontline/threats/portraits.ts";
import { words as threatWords } from "../frontline/threats/words/index.ts";
import type { ThreatKind } from "../sim/kinds.ts";
import { takePortraits } from "../view/portraits.ts";
import { helpWords } from "../words/help.ts";

/** A tank or a terrain, as the game draws it. */
export function Picture({ of }: { of: keyof typeof helpWords.things }): VNode {
  return <Portrait name={of} label={helpWords.things[of][0]} take={takePortraits} />;
}

/** One threat, which stands for them all. */
export function ThreatsPicture({ kind }: { kind: ThreatKind }): VNode {
  return <Portrait name={kind} label={threatWords.title} take={takeThreatPortraits} />;
}
