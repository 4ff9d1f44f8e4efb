import type { ComponentProps, VNode } from "preact";
import { cleanName, LONGEST_NAME } from "../core/name.ts";
import { NameField } from "./name-field.tsx";

/** For the name of a level or a pack. */
export function LevelNameField(props: Omit<ComponentProps<typeof NameField>, "maxLength" | "clean">): VNode {
  return <NameField {...props} maxLength={LONGEST_NAME} clean={cleanName} />;
}
