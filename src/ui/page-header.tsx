import type { ComponentChildren, VNode } from "preact";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";

/** A page's title, any buttons of its own, and Back. Back starts with the focus unless the page has a `main` button. */
export function PageHeader({
  title,
  main,
  children,
}: {
  title: string;
  main?: boolean;
  children?: ComponentChildren;
}): VNode {
  const app = useApp();
  return (
    <header>
      <h2>{title}</h2>
      {children}
      <button class={main ? undefined : "primary"} onClick={() => app.back()}>
        {t.common.back}
      </button>
    </header>
  );
}
