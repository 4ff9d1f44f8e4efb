import type { VNode } from "preact";
import icons from "../../../../../assets/upgrade-icons.json";
import { shapeOfDots } from "../../../../engine/render/lettering.ts";
import type { UpgradeName } from "./upgrades.ts";

export function UpgradeIcon({ name }: { name: UpgradeName }): VNode {
  const { path, width, height } = shapeOfDots(icons[name]);
  return (
    <svg class="icon" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
