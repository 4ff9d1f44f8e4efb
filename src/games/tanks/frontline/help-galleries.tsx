import type { VNode } from "preact";
import { ThreatGallery } from "./threats/threat-gallery.tsx";

/** What Help adds under the Frontline rules. Each gallery takes a column. */
export function FrontlineGalleries(): VNode {
  return (
    <>
      <ThreatGallery />
    </>
  );
}
