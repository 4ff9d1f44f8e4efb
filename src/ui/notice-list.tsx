import type { VNode } from "preact";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";
import { UpdateOffer } from "./update-offer.tsx";

export function NoticeList(): VNode {
  const { services, cinema, screen } = useApp();
  const { notices } = services;
  const loading = cinema.loading.value;
  return (
    <div class="notices" role="alert">
      {loading && (
        <p class="slow">
          {t.replays.checking}
          <button onClick={() => loading.abort()}>{t.common.cancel}</button>
        </p>
      )}
      {screen.value.name === "menu" && <UpdateOffer />}
      {notices.shown.value.map((text) => (
        <p key={text}>
          {text}
          <button onClick={() => notices.dismiss(text)}>{t.common.ok}</button>
        </p>
      ))}
    </div>
  );
}
