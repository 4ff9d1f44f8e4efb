import type { VNode } from "preact";
import icons from "../../../../assets/signal-icons.json";
import { shapeOfDots } from "../../../engine/render/lettering.ts";
import { DotIcon } from "../../../engine/ui/icon.tsx";

export type SignalIconName = keyof typeof icons;

export function SignalIcon({ name }: { name: SignalIconName }): VNode {
  return <DotIcon {...shapeOfDots(icons[name])} />;
}
