import { PACK_NAMES } from "./all-sounds.ts";
import { SoundError } from "./faults.ts";
import { SAMPLE_RATE, scoreOf, TUNE_NAMES } from "./library.ts";

/** Decoded sound takes 12 MB a minute, however small its file is. */
const LONGEST_SECONDS = { effect: 20, music: 240 };

/** By a file's first bytes. An MP3 has none that can be relied on, so it is what is left. */
const TYPES = Object.entries({ wav: /^RIFF/, ogg: /^OggS/, flac: /^fLaC/, mp4: /^.{4}ftyp/s });

/** The sound that a file stands in for. Its folder, extension, letter case and separators do not count. */
export function soundNamed(fileName: string): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  const name = bare(fileName.replace(/^.*[/\\]/, "").replace(/(\.\w{3,4})+$/, ""))
    .replace("armor", "armour")
    .replace("defense", "defence");
  return PACK_NAMES.find((known) => bare(known) === name);
}

/** A sound file as mono samples at `SAMPLE_RATE`. It needs no gesture, since nothing is played. */
export async function decodeRecording(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<Float32Array> {
  const file = soundBlob(bytes);
  const longest = LONGEST_SECONDS[TUNE_NAMES.includes(name) || scoreOf(name).music ? "music" : "effect"];
  if ((await secondsOf(file)) > longest) throw new SoundError({ kind: "tooLong", seconds: longest });
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE)
    .decodeAudioData(await file.arrayBuffer())
    .catch((cause: unknown) => {
      throw new SoundError({ kind: "unreadable" }, { cause });
    });
  const mono = new OfflineAudioContext(1, sound.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(mono, { buffer: sound });
  source.connect(mono.destination);
  source.start();
  // Lossy formats overshoot a little, which 16 bits would turn into a crack.
  return (await mono.startRendering()).getChannelData(0).map((sample) => Math.max(-1, Math.min(1, sample)));
}

/** Safari plays no Blob that lacks a type. */
function soundBlob(bytes: Uint8Array<ArrayBuffer>): Blob {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  return new Blob([bytes], { type: `audio/${TYPES.find(([, mark]) => mark.test(start))?.[0] ?? "mpeg"}` });
}

/** Read from the file's header, so that a long one is refused before it is decoded. */
function secondsOf(file: Blob): Promise<number> {
  const url = URL.createObjectURL(file);
  const audio = Object.assign(new Audio(url), { preload: "metadata" });
  return new Promise<number>((resolve, reject) => {
    audio.onloadedmetadata = () => resolve(audio.duration);
    audio.onerror = () => reject(new SoundError({ kind: "unreadable" }));
  }).finally(() => {
    audio.removeAttribute("src");
    audio.load();
    URL.revokeObjectURL(url);
  });
}
