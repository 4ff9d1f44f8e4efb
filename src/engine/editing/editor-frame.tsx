import type { RefObject, VNode } from "preact";
import { useRef } from "preact/hooks";
import { type InputContext, onMenuMove, type Press } from "../input/context.ts";
import { useInputContext, useUi } from "../ui/context.ts";
import { clickByPad, moveFocus } from "../ui/move-focus.ts";
import { EditorPanel, type PanelProps } from "./editor-panel.tsx";
import "./editor.css";
import "./library.css";

interface Props extends PanelProps {
  readonly keys: InputContext;
  readonly renderField: (box: RefObject<HTMLDivElement | null>) => VNode;
}

/** An editor's field and panel, and the keys that work them. Its children go into the panel. */
export function EditorFrame(props: Props): VNode {
  const { needs, covered, keys, renderField } = props;
  const { input } = useUi();
  const field = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLElement>(null);
  useInputContext(input, keys, !covered);
  // Under a page too, or the browser would offer to save the web page.
  useInputContext(input, { layer: "game", once: { saveShortcut: () => needs.editor.save() } });

  // A pad has no pointer, so one button takes it between the field and the panel.
  const panelInUse = ({ device }: Press): HTMLElement | undefined =>
    device === "pad" && panel.current?.contains(document.activeElement) ? panel.current : undefined;
  const toField = (): void => field.current?.focus();
  const toPanel = (): void => panel.current?.querySelector<HTMLElement>(".primary")?.focus();
  useInputContext(
    input,
    {
      layer: "screen",
      once: {
        switchPanel: (press) => (panelInUse(press) ? toField() : toPanel()),
        confirm: (press) => panelInUse(press) !== undefined && clickByPad(press),
        back: (press) => panelInUse(press) !== undefined && toField(),
      },
      repeating: onMenuMove((way, press) => {
        const root = panelInUse(press);
        if (root) moveFocus(root, way);
        return root !== undefined;
      }),
    },
    !covered,
  );

  return (
    <>
      {!covered && renderField(field)}
      <EditorPanel {...props} box={panel} />
    </>
  );
}
