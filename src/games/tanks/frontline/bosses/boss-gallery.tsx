import type { VNode } from "preact";
import { Gallery } from "../../../../engine/ui/gallery.tsx";
import { BOSS_KINDS } from "../../sim/bosses/table.ts";
import { t } from "../../words/index.ts";
import { takeBossPortraits } from "./portraits.ts";
import { words } from "./words/index.ts";

export function BossGallery(): VNode {
  return (
    <Gallery
      take={takeBossPortraits}
      title={words.title}
      entries={BOSS_KINDS.map((kind) => [kind, t.bosses.names[kind], words.advice[kind]])}
    >
      <p class="aside">{words.note}</p>
    </Gallery>
  );
}
