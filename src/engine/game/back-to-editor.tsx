import type { VNode } from "preact";
import { useInputContext, useUi } from "../ui/context.ts";
import { IconButton } from "../ui/icon-button.tsx";
import { t } from "../words/index.ts";
import type { RunScreenProps } from "./run.ts";

/** The toolbar's way out of a test. With `keepsKey`, the game has another use for the key that started it. */
export function BackToEditor({
  purpose,
  actions,
  keepsKey,
}: RunScreenProps & { keepsKey?: boolean }): VNode | null {
  const testing = purpose === "test";
  useInputContext(useUi().input, { layer: "game", once: { test: actions.leave } }, testing && !keepsKey);
  return testing ? (
    <IconButton
      icon="pen"
      label={t.common.editor}
      action={keepsKey ? undefined : "test"}
      onClick={actions.leave}
    />
  ) : null;
}
