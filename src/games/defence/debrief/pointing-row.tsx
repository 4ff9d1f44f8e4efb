import type { ComponentChildren, VNode } from "preact";
import type { Dealer } from "./damage-count.ts";
import type { Leak } from "./leak-count.ts";

/** Which row the map marks. */
export interface Pointing {
  readonly pointed: Dealer | Leak | undefined;
  readonly point: (row: Dealer | Leak) => void;
}

interface Props extends Pointing {
  readonly row: Dealer | Leak;
  readonly onPress?: () => void;
  readonly children: ComponentChildren;
}

export function PointingRow({ row, pointed, point, onPress, children }: Props): VNode {
  const show = (): void => point(row);
  return (
    <li>
      <button
        class={row === pointed ? "pointed" : undefined}
        onFocus={show}
        onPointerEnter={show}
        onClick={onPress}
      >
        {children}
      </button>
    </li>
  );
}
