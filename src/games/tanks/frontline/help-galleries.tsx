import type { VNode } from "preact";
import { BossGallery } from "./bosses/boss-gallery.tsx";
import { ThreatGallery } from "./threats/threat-gallery.tsx";
import "./help-galleries.css";

/** What Help adds under the Frontline rules. Each gallery takes the page's whole width. */
export function FrontlineGalleries(): VNode {
  return (
    <div class="frontline-galleries">
      <ThreatGallery />
      <BossGallery />
    </div>
  );
}
