import type { VNode } from "preact";
import { type DotShape, type IconName, iconShape } from "../render/lettering.ts";

export function Icon({ name }: { name: IconName }): VNode {
  return <DotIcon {...iconShape(name)} />;
}

/** For icons that load on demand. */
export function DotIcon({ path, width, height }: DotShape): VNode {
  return (
    <svg
      class="icon"
      viewBox={`0 0 ${width} ${height}`}
      width={width * 2}
      height={height * 2}
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}
