import { SoundError } from "../../engine/audio/faults.ts";
import { soundNamed } from "../../engine/audio/recordings.ts";
import type { BulkFileKind, PreviewSection } from "../../engine/game/file-kind.ts";
import type { Notices } from "../../engine/ui/notices.ts";
import { t } from "../words/index.ts";
import { type Recording, recordingOf, type SoundPack } from "./sound-pack.ts";

/** Reads the sound files of one import. */
export async function createSoundReader(
  sounds: SoundPack,
  notices: Notices,
): ReturnType<BulkFileKind["createReader"]> {
  await sounds.loaded;
  const recordings: Recording[] = [];
  const section: PreviewSection = {
    render: () => (
      <div>
        <h3>{t.soundPack.title}</h3>
        <p class="aside">{recordings.map(({ name }) => name).join(t.common.comma)}</p>
      </div>
    ),
    keep() {
      void sounds.add(recordings);
      notices.add(t.soundPack.replaced(recordings.length));
    },
  };
  return {
    async read({ source, bytes }) {
      const name = soundNamed(source);
      if (!name) throw new SoundError({ kind: "unknownName" });
      if (recordings.some((other) => other.name === name))
        throw new SoundError({ kind: "twice", sound: name });
      sounds.requireRoomFor([...recordings, { name, bytes }]);
      recordings.push(await recordingOf(name, bytes));
    },
    preview: () => (recordings.length > 0 ? [section] : []),
  };
}
