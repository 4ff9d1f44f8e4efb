import type { ComponentChildren, VNode } from "preact";
import { Sheet } from "./sheet.tsx";
import "./result-sheet.css";

interface Props {
  readonly label: string;
  readonly class?: string;
  /** A card over the field, for a run that goes on. Otherwise it takes the whole window. */
  readonly isCard?: boolean;
  readonly busy?: boolean;
  readonly buttons: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The end of a match. Its buttons are always in view: what does not fit above them scrolls. */
export function ResultSheet({ label, class: className = "", isCard, busy, buttons, children }: Props): VNode {
  return (
    <Sheet
      label={label}
      class={`result ${isCard ? "dialog" : "finale"} ${className}`}
      lockedAtFirst
      busy={busy}
    >
      <div class={isCard ? "result-frame card" : "result-frame"}>
        {/* It takes the focus, so that the keyboard can scroll it. */}
        <div class="result-body" role="group" aria-label={label} tabIndex={0}>
          {children}
        </div>
        <div class="result-buttons choices row">{buttons}</div>
      </div>
    </Sheet>
  );
}
