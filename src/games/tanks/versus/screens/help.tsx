import type { VNode } from "preact";
import { Gallery, type GalleryEntry } from "../../../../engine/ui/gallery.tsx";
import type { Rules } from "../../sim/rules.ts";
import { powerUpKindsOf } from "../../sim/versus/power-ups.ts";
import { takePortraits } from "../../view/portraits.ts";
import { helpWords } from "../../words/help.ts";
import { words } from "../../words/versus.ts";

export function TeamsGallery(): VNode {
  const { gold, blue, base } = words.help;
  const entries: GalleryEntry[] = [
    ["player", words.teams[0], gold],
    ["player2", words.teams[1], blue],
    ["base", helpWords.things.base[0], base],
  ];
  return <Gallery take={takePortraits} title={words.help.teams} entries={entries} />;
}

export function VersusPowerUps({ rules }: { rules: Rules }): VNode {
  const entries = [...new Set(powerUpKindsOf(rules))].map((kind): GalleryEntry => [
    `power-up ${kind}`,
    helpWords.things[kind][0],
    words.help.powerUps[kind],
  ]);
  return (
    <Gallery take={takePortraits} title={helpWords.powerUps} entries={entries}>
      <p class="aside">{words.help.pairs}</p>
    </Gallery>
  );
}
