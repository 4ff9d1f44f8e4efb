import { useLayoutEffect, useRef } from "preact/hooks";
import type { MapDraft } from "../editor/draft.ts";
import type { OwnMaps } from "../library/own-maps.ts";
import { describeExcess } from "./describe-excess.ts";

/** While the component shows, a map that is dropped on the page is chosen for the room. Only a host has `choose`. */
export function useDroppedMap(ownMaps: OwnMaps, choose: ((map: MapDraft) => void) | undefined): void {
  const latest = useRef(choose);
  latest.current = choose;
  useLayoutEffect(() => {
    if (!choose) return undefined;
    const take = (map: MapDraft): void => {
      const excess = describeExcess(map);
      if (excess) throw new Error(excess);
      latest.current?.(map);
    };
    ownMaps.takeDropped = take;
    return () => {
      if (ownMaps.takeDropped === take) ownMaps.takeDropped = undefined;
    };
  }, [ownMaps, choose === undefined]);
}
