import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { onDemand } from "../../../engine/browser/load-chunk.ts";
import { PORTRAIT } from "../../../engine/render/portrait.ts";
import { type EnemyKind, isThreat } from "../sim/kinds.ts";

const load = onDemand(() => import("./picture.tsx"));
const pictures = signal<Awaited<ReturnType<typeof load>> | undefined>(undefined);

/** The pictures load on demand. Until then, and if that fails, a blank keeps their place. */
export function TallyPicture({ of }: { of: EnemyKind }): VNode {
  useLayoutEffect(() => {
    if (pictures.peek()) return;
    load().then(
      (loaded) => (pictures.value = loaded),
      () => undefined,
    );
  }, []);
  if (!pictures.value) return <canvas class="portrait" width={PORTRAIT.width} height={PORTRAIT.height} />;
  const { Picture, ThreatsPicture } = pictures.value;
  return isThreat(of) ? <ThreatsPicture kind={of} /> : <Picture of={of} />;
}
