import type { ComponentChildren, VNode } from "preact";
import type { Action } from "../input/actions.ts";
import { Hint } from "../ui/keys.tsx";

interface TileProps {
  readonly label: string;
  readonly detail?: string;
  /** What stands under the icon, if not the label. */
  readonly caption?: string;
  readonly class?: string;
  readonly action?: Action;
  /** Whether each quick press counts, as it does on any tile with an action. */
  readonly repeats?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** A button of an editor's panel: a picture over a word. */
export function Tile({
  label,
  detail,
  caption = label,
  class: className = "",
  action,
  repeats,
  pressed,
  disabled,
  onClick,
  children,
}: TileProps): VNode {
  const title = detail ? `${label}: ${detail}` : label;
  return (
    <button
      class={`tile ${className}`}
      aria-label={title}
      title={title}
      aria-pressed={pressed}
      data-repeats={repeats ? label : action}
      aria-disabled={disabled}
      onClick={onClick}
    >
      {children}
      <small>{caption}</small>
      {action && <Hint action={action} />}
    </button>
  );
}
