import "../audio/all-sounds.ts";
import { SAMPLE_RATE, samplesOf } from "../audio/library.ts";
import { LOOP_FADE_MS, panGains, softLimit, voiceCapOf } from "../audio/mix.ts";
import { type Cue, isTune, type Loop, nameOfLoop, panOfLoop, type TuneCue } from "../audio/soundtrack.ts";
import { trackOf } from "../audio/tunes/files.ts";
import { MixedTune } from "../audio/tunes/mixed-tune.ts";

const FADE_SAMPLES = (LOOP_FADE_MS * SAMPLE_RATE) / 1000;

/** Times are counted in samples, and may be negative. */
interface Voice {
  readonly name: string;
  readonly samples: Float32Array;
  readonly looped: boolean;
  /** Where it is heard from each time on. Only a loop moves. */
  readonly places: { readonly from: number; readonly pan: number }[];
  readonly start: number;
  end: number;
}

/** Mixes as the speaker does, but into samples, and a piece at a time, so that a long clip needs no long buffer. */
export class Mixer {
  private voices: Voice[] = [];
  private tunes: MixedTune[] = [];

  play({ name, pan }: Cue, time: number): void {
    const at = Math.round(time);
    const copies = this.voices.filter((voice) => voice.name === name && voice.end > at);
    if (copies[0] && copies.length >= voiceCapOf(name)) copies[0].end = at;
    const samples = samplesOf(name);
    const places = [{ from: at, pan }];
    this.voices.push({ name, places, samples, looped: false, start: at, end: at + samples.length });
  }

  /** A tune is left out until `Soundtrack.prepare` has loaded it. */
  setLoops(loops: readonly Loop[], time: number): void {
    const at = Math.round(time);
    const names = loops.map(nameOfLoop);
    const running = this.voices.filter(({ end }) => end === Infinity);
    for (const voice of running) if (!names.includes(voice.name)) voice.end = at + FADE_SAMPLES;
    for (const loop of loops) {
      if (isTune(loop)) continue;
      const name = nameOfLoop(loop);
      const place = { from: at, pan: panOfLoop(loop) };
      const places = running.find((voice) => voice.name === name)?.places;
      if (!places)
        this.voices.push({
          name,
          places: [place],
          samples: samplesOf(name),
          looped: true,
          start: at,
          end: Infinity,
        });
      else if (places.at(-1)?.pan !== place.pan) places.push(place);
    }
    this.setTune(loops.find(isTune), at);
  }

  /** Left and right in turn. What has ended by `to` is forgotten. */
  render(from: number, to: number): Float32Array<ArrayBuffer> {
    const sum = new Float32Array(2 * (to - from));
    for (const voice of this.voices) addVoice(sum, voice, from, to);
    for (const tune of this.tunes) {
      const samples = tune.render(from, to);
      addVoice(sum, { samples, looped: false, places: [{ from, pan: 0 }], start: from, end: to }, from, to);
    }
    this.voices = this.voices.filter(({ end }) => end > to);
    this.tunes = this.tunes.filter(({ end }) => end > to);
    return sum.map(softLimit);
  }

  private setTune(cue: TuneCue | undefined, at: number): void {
    const goesOn = this.tunes.find(({ end }) => end === Infinity)?.follow(cue, at);
    if (goesOn || !cue) return;
    const track = trackOf(cue);
    if (track) this.tunes.push(new MixedTune(track, cue, at));
  }
}

function addVoice(sum: Float32Array, voice: Omit<Voice, "name">, from: number, to: number): void {
  const { samples, places, looped, start, end } = voice;
  places.forEach((place, which) => {
    const [left, right] = panGains(place.pan);
    const last = Math.min(to, end, places[which + 1]?.from ?? Infinity);
    for (let at = Math.max(from, place.from); at < last; at++) {
      const fade = looped ? Math.min(1, (at - start) / FADE_SAMPLES, (end - at) / FADE_SAMPLES) : 1;
      const sample = (samples[(at - start) % samples.length] ?? 0) * fade;
      const index = 2 * (at - from);
      sum[index] = (sum[index] ?? 0) + sample * left;
      sum[index + 1] = (sum[index + 1] ?? 0) + sample * right;
    }
  });
}
