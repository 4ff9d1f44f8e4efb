import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly picture: VNode;
  readonly title: ComponentChildren;
  readonly text?: string;
  readonly children?: ComponentChildren;
}

/** One thing in the guide. */
export function Entry({ picture, title, text, children }: Props): VNode {
  return (
    <li>
      {picture}
      <div>
        <b>{title}</b>
        {text && <p>{text}</p>}
        {children}
      </div>
    </li>
  );
}
