import type { VNode } from "preact";
import icons from "../../../../assets/signal-icons.json";
import { shapeOfDots } from "../../../engine/render/lettering.ts";

export type SignalIconName = keyof typeof icons;

export function SignalIcon({ name }: { name: SignalIconName }): VNode {
  const { path, width, height } = shapeOfDots(icons[name]);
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
