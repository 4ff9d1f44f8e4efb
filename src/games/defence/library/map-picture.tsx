import type { VNode } from "preact";
import type { MapDraft } from "../editor/draft.ts";
import { Thumbnail } from "../screens/thumbnail.tsx";
import "../../../engine/editing/library.css";
import "./map-cards.css";

export function MapPicture({ map }: { map: MapDraft }): VNode {
  return (
    <span class="map-picture" aria-hidden="true">
      <Thumbnail map={map} />
    </span>
  );
}
