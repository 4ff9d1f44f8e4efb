import type { DefenceMap } from "../../sim/map.ts";
import type { Rules } from "../../sim/rules.ts";
import { ROAD_HALF_WIDTH } from "../scale.ts";
import { distanceToAny, squareGapTo } from "./beside.ts";
import { featureProps } from "./feature-props.ts";
import { HILL_REACH, type Relief, reliefOf } from "./relief.ts";
import { TUNNEL_REACH } from "./road-works.ts";
import { type Site, siteOf, spotOf } from "./site.ts";
import { type Theme, THEME_LOOKS } from "./themes.ts";
import { plantWoods, type Prop, propAt } from "./woods.ts";

export { spotOf };

/** Where a map's roads, water, slots, features and scenery are, in world units. */
export interface MapLayout extends Site, Relief {
  readonly theme: Theme;
  readonly night: boolean;
  readonly plants: readonly Prop[];
  /** The plants, the landmarks, and what stands at features. */
  readonly props: readonly Prop[];
}

export function layOutMap(map: DefenceMap, rules: Rules): MapLayout {
  const theme = THEME_LOOKS[map.theme];
  const site = siteOf(map, rules);
  const landmarks = map.landmarks.map(({ kind, at }) => propAt(kind, spotOf(at)));
  const relief = reliefOf(
    site,
    map.lakes,
    landmarks.filter(({ name }) => name !== "ship"),
  );
  const standing = [
    ...landmarks.map((prop) => ({ ...prop, y: Math.max(0, relief.heightAt(prop.x, prop.z)) })),
    ...featureProps(site, relief),
  ];
  const inPlay = [...site.slots, ...site.entrances, ...site.bases];
  const plants = plantWoods(
    theme,
    (x, z) =>
      site.besideRoad(x, z).off > ROAD_HALF_WIDTH + 0.75 &&
      relief.lakeDistance(x, z) > 0.6 &&
      relief.heightAt(x, z) === 0 &&
      squareGapTo(inPlay, x, z) > 1.9 &&
      squareGapTo(standing, x, z) > 1.7 &&
      distanceToAny(site.hills, x, z) > HILL_REACH + 1.3 &&
      distanceToAny(site.tunnels, x, z) > TUNNEL_REACH + 0.6,
  );
  return { ...site, ...relief, theme, night: map.night ?? false, plants, props: [...standing, ...plants] };
}
