import type { VNode } from "preact";
import { Gallery } from "../../../../engine/ui/gallery.tsx";
import { THREAT_KINDS } from "../../sim/kinds.ts";
import { takeThreatPortraits } from "./portraits.ts";
import { words } from "./words/index.ts";

export function ThreatGallery(): VNode {
  return (
    <Gallery
      take={takeThreatPortraits}
      title={words.title}
      entries={THREAT_KINDS.map((kind) => [kind, ...words.kinds[kind]])}
    >
      <p class="aside">{words.note}</p>
    </Gallery>
  );
}
