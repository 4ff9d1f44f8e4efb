import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PACK_NAMES } from "../../engine/audio/all-sounds.ts";
import { DeleteButton } from "../../engine/ui/delete-button.tsx";
import { t } from "../words/index.ts";
import type { SoundPack } from "./sound-pack.ts";

/** The player's own sounds. */
export function SoundPackSection({ sounds, pickFiles }: { sounds: SoundPack; pickFiles: () => void }): VNode {
  const [listed, setListed] = useState(false);
  const own = new Set(sounds.recordings.value.map(({ name }) => name));
  return (
    <div class="sound-pack">
      <div class="lead">
        <h3>{t.soundPack.title}</h3>
        <p class="aside">{own.size > 0 ? t.soundPack.replaced(own.size) : t.soundPack.note}</p>
        <button onClick={pickFiles}>{t.soundPack.add}</button>
        <button aria-expanded={listed} onClick={() => setListed(!listed)}>
          {t.soundPack.names}
        </button>
        {own.size > 0 && <DeleteButton label={t.soundPack.reset} onDelete={() => void sounds.reset()} />}
      </div>
      {listed && (
        <p class="aside prose" lang="en">
          {PACK_NAMES.map((name) => (
            <code key={name}>
              {name}
              {own.has(name) && " ✓"}
            </code>
          ))}
        </p>
      )}
    </div>
  );
}
