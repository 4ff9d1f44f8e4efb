import type { VNode } from "preact";
import { iconDots, type IconName } from "../render/lettering.ts";

export function Icon({ name }: { name: IconName }): VNode {
  const { dots, width, height } = iconDots(name);
  return (
    <svg
      class="icon"
      viewBox={`0 0 ${width} ${height}`}
      width={width * 2}
      height={height * 2}
      aria-hidden="true"
    >
      <path d={dots.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("")} />
    </svg>
  );
}
