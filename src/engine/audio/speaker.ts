import { Howler } from "howler";
import { loadedSoundNames, onScoresAdded, replaceSounds, samplesInSlices } from "./library.ts";
import { Output } from "./output.ts";
import { Sound } from "./sound.ts";
import { type Cue, isTune, type Loop, nameOfLoop, panOfLoop, type TuneCue } from "./soundtrack.ts";
import type { TunePlayer } from "./tunes/player.ts";

/** Gains from 0 to 1. `volume` scales the other two. */
export interface Levels {
  readonly volume: number;
  readonly music: number;
  readonly effects: number;
  readonly muted: boolean;
}

/** Plays the scores in `assets/sounds`, and the tunes. Make one, before the first gesture, and keep it. */
export class Speaker {
  readonly #output = new Output(() => this.#refresh());
  readonly #sounds = new Map<string, Sound>();
  readonly #requests = new Map<string, Promise<Sound>>();
  #loops: readonly Loop[] = [];
  /** The names of the loops that have been started. */
  readonly #looping = new Set<string>();
  #tunes: TunePlayer | undefined;
  #tunesRequested = false;
  /** Cues that came while their sound loaded or the output woke: one for each sound, so no pile-up. */
  readonly #waiting = new Map<string, Cue>();
  /** Set during a hold, to the cues that were waiting when it began. */
  #heldCues: Cue[] | undefined;
  #levels: Levels = { volume: 1, music: 1, effects: 1, muted: false };

  constructor() {
    void this.#prepareAll();
    onScoresAdded(() => {
      void this.#prepareAll();
      this.#refresh();
    });
  }

  /** For a press that is no event, as a pad's is. Returns false if sound still waits for a key or a click. */
  unlock(): boolean {
    this.#output.unlock();
    return this.#output.open || !Howler.usingWebAudio;
  }

  /** Plays a sound once. It is dropped before the first gesture, and in a hidden tab. */
  play(cue: Cue): void {
    const { state } = this.#output;
    if (state === "silent") return;
    const sound = this.#sounds.get(cue.name);
    if (sound && state === "running") {
      sound.play(cue.pan);
    } else {
      this.#waiting.set(cue.name, cue);
      this.#request(cue.name);
    }
  }

  /** Starts and stops loops until just these run. Cheap enough for every frame. */
  setLoops(loops: readonly Loop[]): void {
    this.#loops = loops;
    this.#matchLoops();
  }

  setLevels(levels: Levels): void {
    this.#levels = levels;
    this.#matchLevel();
    this.#matchLoops();
  }

  /** Plays these samples in place of the scores of the same names, in clips too. */
  replace(samples: ReadonlyMap<string, Float32Array>): void {
    for (const name of replaceSounds(samples)) {
      this.#sounds.get(name)?.unload();
      this.#sounds.delete(name);
      this.#requests.delete(name);
    }
    this.#refresh();
  }

  /** Stops every one-shot, held ones too, and every loop. */
  stopAll(): void {
    this.setLoops([]);
    this.#tunes?.unload();
    this.#stopOneShots();
    this.#heldCues &&= [];
    for (const sound of this.#sounds.values()) sound.stopHeld();
  }

  /** Pauses the one-shots that are sounding, or lets them go on. Those played during the hold are heard. */
  holdOneShots(held: boolean): void {
    if (held && !this.#heldCues) {
      this.#heldCues = [...this.#waiting.values()];
      this.#waiting.clear();
      for (const sound of this.#sounds.values()) sound.hold();
    } else if (!held && this.#heldCues) {
      for (const sound of this.#sounds.values()) {
        if (this.#output.state === "running") sound.release();
        else sound.stopHeld();
      }
      for (const cue of this.#heldCues) this.play(cue);
      this.#heldCues = undefined;
    }
  }

  /** Renders ahead of the first gesture, one sound after another, so that only decoding is left for then. */
  async #prepareAll(): Promise<void> {
    for (const name of loadedSoundNames()) await samplesInSlices(name);
  }

  #request(name: string): void {
    if (this.#requests.has(name)) return;
    const request = Sound.load(name);
    this.#requests.set(name, request);
    request.then((sound) => {
      // It may have been replaced while it loaded.
      if (this.#requests.get(name) === request) this.#sounds.set(name, sound);
      else sound.unload();
      this.#refresh();
    }, console.error);
  }

  /** Brings what is heard into line with what is wanted, after the output changes or a sound loads. */
  #refresh(): void {
    if (!this.#output.open) return;
    for (const name of loadedSoundNames()) this.#request(name);
    this.#matchLevel();
    this.#matchLoops();
    if (this.#output.state === "silent") this.#stopOneShots();

    const cues = [...this.#waiting.values()];
    this.#waiting.clear();
    for (const cue of cues) this.play(cue);
  }

  #matchLevel(): void {
    if (!this.#output.open) return;
    const { volume, music, effects, muted } = this.#levels;
    this.#output.setAudible(!muted && volume > 0);
    Howler.mute(muted).volume(volume);
    for (const sound of this.#sounds.values()) sound.setGain(sound.music ? music : effects);
    this.#tunes?.setGain(music);
  }

  #matchLoops(): void {
    const running = this.#output.state === "running";
    let tune: TuneCue | undefined;
    for (const name of this.#looping)
      if (!running || !this.#loops.some((loop) => nameOfLoop(loop) === name)) this.#stopLoop(name);
    if (running)
      for (const loop of this.#loops) {
        if (isTune(loop)) tune = loop;
        else this.#runLoop(nameOfLoop(loop), panOfLoop(loop));
      }
    const { volume, music, muted } = this.#levels;
    // A tune that nobody would hear is neither fetched nor rendered.
    this.#matchTune(muted || volume * music === 0 ? undefined : tune);
  }

  #runLoop(name: string, pan: number): void {
    this.#looping.add(name);
    this.#sounds.get(name)?.loopAt(pan);
  }

  #stopLoop(name: string): void {
    this.#looping.delete(name);
    this.#sounds.get(name)?.setLooping(false);
  }

  #matchTune(tune: TuneCue | undefined): void {
    if (this.#tunes) this.#tunes.follow(tune);
    else if (!tune) this.#tunesRequested = false;
    else if (!this.#tunesRequested) void this.#loadTunePlayer();
  }

  /** Play goes on without music if this fails. It is tried again after a pause, or in the next match. */
  async #loadTunePlayer(): Promise<void> {
    this.#tunesRequested = true;
    const loaded = await import("./tunes/player.ts").catch(() => undefined);
    if (!loaded) return;
    this.#tunes ??= new loaded.TunePlayer(Howler.masterGain);
    this.#refresh();
  }

  #stopOneShots(): void {
    this.#waiting.clear();
    for (const sound of this.#sounds.values()) sound.stopSounding();
  }
}
