import { SoundError } from "../../engine/audio/faults.ts";
import { isSound } from "../../engine/files/sniff.ts";
import type { BulkFileKind, PreviewSection } from "../../engine/game/file-kind.ts";
import type { Notices } from "../../engine/ui/notices.ts";
import { t } from "../words/index.ts";
import { loadRecordings, type Recording, recordingOf, type SoundPack } from "./sound-pack.ts";

/** Sound files that are named after the game's sounds, and replace them. */
export function soundFileKind(sounds: SoundPack, notices: Notices): BulkFileKind {
  const sectionOf = (recordings: readonly Recording[]): PreviewSection => ({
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
  });
  return {
    takes: "many",
    recognise: isSound,
    async createReader() {
      await sounds.loaded;
      const { soundNamed } = await loadRecordings();
      const recordings: Recording[] = [];
      return {
        async read({ source, bytes }) {
          const name = soundNamed(source);
          if (!name) throw new SoundError({ kind: "unknownName" });
          if (recordings.some((other) => other.name === name))
            throw new SoundError({ kind: "twice", sound: name });
          sounds.requireRoomFor([...recordings, { name, bytes }]);
          recordings.push(await recordingOf(name, bytes));
        },
        preview: () => (recordings.length > 0 ? [sectionOf(recordings)] : []),
      };
    },
  };
}
