import type { VNode } from "preact";
import icons from "../../../../assets/defence-icons.json";
import { shapeOfDots } from "../../../engine/render/lettering.ts";
import { DotIcon } from "../../../engine/ui/icon.tsx";

export type SignName = keyof typeof icons;

/** The sign of an enemy's trait, or of a map's feature. */
export function Sign({ name }: { name: SignName }): VNode {
  return <DotIcon {...shapeOfDots(icons[name])} />;
}

/** In the place of a portrait, for what has none. */
export function SignPicture({ name }: { name: SignName }): VNode {
  return (
    <span class="portrait sign">
      <Sign name={name} />
    </span>
  );
}
