import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { loadChunk } from "../app/chunks.ts";
import type { Screen } from "../app/screen.ts";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";

type Screens = (props: { screen: Screen }) => VNode | null;

export function Loading(): VNode {
  return (
    <p class="sheet dialog loading" role="status">
      {t.common.loading}
    </p>
  );
}

/** Screens that load when they are first wanted. `origin` names them if they fail to. */
export function onDemand(load: () => Promise<{ Screens: Screens }>, origin: () => string): Screens {
  const loaded = signal<Screens | undefined>(undefined);
  return function OnDemand({ screen }) {
    const app = useApp();
    useEffect(() => {
      loadChunk(load).then(
        ({ Screens }) => (loaded.value = Screens),
        (error: unknown) => {
          // Not to the editor that a run came from, which may be what is missing.
          app.toMenu({ name: "menu" });
          app.complain(origin(), error);
        },
      );
    }, [app]);
    const Loaded = loaded.value;
    return Loaded ? <Loaded screen={screen} /> : <Loading />;
  };
}
