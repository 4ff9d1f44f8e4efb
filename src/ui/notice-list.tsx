import type { VNode } from "preact";
import { useApp } from "./context.ts";

export function NoticeList(): VNode {
  const { services, cinema } = useApp();
  const { notices } = services;
  const loading = cinema.loading.value;
  return (
    <div class="notices" role="alert">
      {loading && (
        <p class="slow">
          Checking the replay…<button onClick={() => loading.abort()}>Cancel</button>
        </p>
      )}
      {notices.shown.value.map((text) => (
        <p key={text}>
          {text}
          <button onClick={() => notices.dismiss(text)}>OK</button>
        </p>
      ))}
    </div>
  );
}
