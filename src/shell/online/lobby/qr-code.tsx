import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { shapeOfDots } from "../../../engine/render/lettering.ts";

/** In dots. A scanner needs this much white all round. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }): VNode {
  const { path, width } = useMemo(() => {
    const { data } = encode(text, { ecc: "M", border: QUIET_ZONE });
    return shapeOfDots(data.map((row) => row.map((isDark) => (isDark ? "#" : ".")).join("")));
  }, [text]);
  return (
    <svg viewBox={`0 0 ${width} ${width}`} shape-rendering="crispEdges" aria-hidden="true">
      <rect width={width} height={width} fill="white" />
      <path d={path} fill="black" />
    </svg>
  );
}
