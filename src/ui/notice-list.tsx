import type { VNode } from "preact";
import { useApp } from "./context.ts";

export function NoticeList(): VNode {
  const { notices } = useApp().services;
  return (
    <div class="notices" role="alert">
      {notices.shown.value.map((text) => (
        <p key={text}>
          {text}
          <button onClick={() => notices.dismiss(text)}>OK</button>
        </p>
      ))}
    </div>
  );
}
