import type { Speaker } from "../audio/speaker.ts";
import type { Progress } from "../core/simulation.ts";
import { glide, tiltAt } from "../render/glide.ts";
import type { Rect } from "../render/rect.ts";
import type { Renderer } from "../render/renderer.ts";
import type { CameraName, CloseUp, Framing, View } from "../render/view.ts";
import type { Canvas } from "./canvas.ts";
import { pixelDensity } from "./density.ts";
import type { PresentedMatch } from "./presentation.ts";
import { frameSeconds } from "./timing.ts";

/** How the screen in front wants the match behind it shown. */
export interface DisplayOptions {
  /** 0 holds the match still. */
  readonly speed: number;
  readonly camera: CameraName;
  /** A camera that moves by itself. It is asked at each frame where it stands, and how much it slows time. */
  readonly moving?: { closeUp(area: Rect): CloseUp | undefined; pace(): number };
  readonly hud: boolean;
  readonly shake: boolean;
  /** Without flashes. */
  readonly calm: boolean;
  readonly worldsInClassic?: boolean;
  readonly alwaysMusic?: boolean;
  /** Whether the match is heard. */
  readonly audible: boolean;
  /** Loops to play in place of the match's own. */
  readonly music: readonly string[];
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Runs one match at a time on the display's clock, with its picture and sound. */
export class Display {
  readonly canvas: Canvas;
  private readonly speaker: Pick<Speaker, "play" | "setLoops">;
  private readonly frameListeners = new Set<() => void>();
  private match: PresentedMatch | undefined;
  private view: View | undefined;
  private stopListening: (() => void) | undefined;
  /** Orders take effect between ticks, and a view hears of things only at a tick. */
  private orderEvents: readonly unknown[] = [];
  private options: DisplayOptions | undefined;
  private area: Rect = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  private barsHeight = 0;
  private framing: Framing | undefined;
  private density = 0;
  private resolution = 1;
  private glided = 0;
  private lastFrame: number | undefined;

  constructor(canvas: Canvas, speaker: Display["speaker"]) {
    this.canvas = canvas;
    this.speaker = speaker;
    canvas.rebuilds.subscribe(() => {
      // Compiling shaders is not time that the match should catch up on.
      this.lastFrame = undefined;
      this.resetView();
    });
  }

  /** Shows a match from now on, already through the camera in force. `leadSeconds` of it pass unheard. */
  show(match: PresentedMatch, leadSeconds = 0): void {
    this.stopListening?.();
    this.match = match;
    this.resetView();
    let heard = false;
    this.stopListening = match.runner.listen({
      onBegin: () => this.resetView(),
      onTick: (state, events) => {
        this.observe(state, events);
        if (heard && this.options?.audible) this.playCues(state, events);
      },
      onCorrect: (before, after) => this.view?.correct?.(before, after),
      onOrder: (state, events) => {
        this.orderEvents = [...this.orderEvents, ...events];
        this.playCues(state, events);
        this.redraw();
      },
    });
    match.runner.advance(leadSeconds);
    heard = true;
    this.glided = Number(this.options?.camera === "tilted");
    this.playLoops();
  }

  /** Without options, nothing runs, sounds or is drawn. */
  configure(options: DisplayOptions | undefined): void {
    if (options?.speed !== this.options?.speed) this.lastFrame = undefined;
    this.options = options;
    this.canvas.setFrameLoop(options ? this.frame : null);
    this.playLoops();
    this.redraw();
  }

  /** Calls after each frame in which time passed. Returns a function that stops that. */
  afterEachFrame(listener: () => void): () => void {
    this.frameListeners.add(listener);
    return () => this.frameListeners.delete(listener);
  }

  /** Keeps the field to this part of the window, in CSS pixels. Passing bars have taken `barsHeight` from it. */
  fitInto(area: Rect, barsHeight = 0): void {
    this.area = area;
    this.barsHeight = barsHeight;
    this.redraw();
  }

  /** Has small pictures taken with the page's renderer, and puts the match back before anyone sees. */
  takePictures<Result>(take: (renderer: Renderer) => Result): Result | undefined {
    const result = this.canvas.lendRenderer(take);
    this.redraw();
    this.draw();
    return result;
  }

  /** Turns a pixel of the picture into CSS pixels of the window. */
  inWindow({ x, y }: Point): Point {
    return { x: x / this.density, y: y / this.density };
  }

  inPicture({ x, y }: Point): Point {
    return { x: x * this.density, y: y * this.density };
  }

  /** For a change that comes while time stands still. */
  redraw(): void {
    this.framing = undefined;
  }

  private readonly frame = (now: number): void => {
    const { options, match } = this;
    if (!options || !match) return;
    const seconds = frameSeconds(this.lastFrame, now);
    this.lastFrame = now;

    const glided = glide(this.glided, options.camera, seconds);
    if (
      glided !== this.glided ||
      pixelDensity() !== this.density ||
      this.canvas.resolution !== this.resolution
    )
      this.redraw();
    this.resolution = this.canvas.resolution;
    this.glided = glided;

    // A still picture is drawn once.
    if (options.speed === 0 && this.framing) return;
    match.runner.keepUp(seconds * options.speed * (options.moving?.pace() ?? 1));
    if (options.speed > 0) this.canvas.noteFrame(seconds);
    if (options.speed === 0 || !this.canvas.resting) this.draw();
    this.playLoops();
    if (options.speed > 0) for (const listener of this.frameListeners) listener();
  };

  private resetView(): void {
    const { match } = this;
    this.orderEvents = [];
    this.view = match && this.canvas.viewOf(match.presentation);
    this.view?.reset(match?.runner.state);
    if (match?.runner.isGuessing) this.view?.correct?.(match.runner.state, match.runner.state);
    void this.view?.prepare?.(match?.runner.state).then(() => this.redraw());
    this.redraw();
  }

  private observe(state: Progress, events: readonly unknown[]): void {
    const { orderEvents } = this;
    if (orderEvents.length > 0) this.orderEvents = [];
    this.view?.observe(state, orderEvents.length > 0 ? [...orderEvents, ...events] : events);
  }

  private draw(): void {
    const { options, match } = this;
    if (!options || !match) return;
    const framing = (this.framing ??= this.reframe(options));
    const closeUp = options.moving?.closeUp(framing.area);
    this.view?.draw(
      match.runner.state,
      match.runner.blend,
      closeUp ? { ...framing, tilt: 1, closeUp } : framing,
    );
    this.canvas.endFrame();
  }

  private reframe({ hud, shake, calm, worldsInClassic }: DisplayOptions): Framing {
    const density = (this.density = pixelDensity());
    const { x, y, width, height } = this.area;
    const area = { x: x * density, y: y * density, width: width * density, height: height * density };
    return {
      ...this.canvas.resize(density),
      area,
      barsHeight: this.barsHeight * density,
      tilt: tiltAt(this.glided),
      hud,
      shake,
      calm,
      worldsInClassic,
    };
  }

  private playCues(state: Progress, events: readonly unknown[]): void {
    const { match } = this;
    if (!match || events.length === 0) return;
    const heard = events.filter((event) => match.isHeard?.(event) ?? true);
    for (const cue of match.presentation.soundtrack.cues(state, heard)) this.speaker.play(cue);
  }

  private playLoops(): void {
    const { options, match } = this;
    const heard = options?.audible && options.speed > 0 && match;
    this.speaker.setLoops(
      heard
        ? match.presentation.soundtrack.loops(match.runner.state, options.alwaysMusic)
        : (options?.music ?? []),
    );
  }
}
