import type { VNode } from "preact";
import icons from "../../../../../assets/editor-icons.json";
import { shapeOfDots } from "../../../../engine/render/lettering.ts";
import { DotIcon } from "../../../../engine/ui/icon.tsx";

export function EditorIcon({ name }: { name: keyof typeof icons }): VNode {
  return <DotIcon {...shapeOfDots(icons[name])} />;
}
