import { Speaker } from "../engine/audio/speaker.ts";
import type { Canvas } from "../engine/display/canvas.ts";
import { WebGlCanvas } from "../engine/display/webgl-canvas.ts";
import type { Connect } from "../engine/net/connection.ts";
import { FONT_FAMILY } from "../engine/render/lettering.ts";
import type { Quality } from "../engine/render/quality.ts";

/** What the shell needs that only a real browser has. Tests in Node bring their own. */
export interface Platform {
  /** The element to fill. */
  readonly root: HTMLElement;
  /** Where keys, drops and the loss of focus are heard. It has the address and the history too. */
  readonly page: Window;
  reload(): void;
  loadFont(): Promise<unknown>;
  /** Nothing, where there is no WebGL2. */
  createCanvas(parent: HTMLElement, quality: Quality): Canvas | undefined;
  createSpeaker(): Pick<Speaker, keyof Speaker>;
  /** Without it, rooms are those of the server that served the page. */
  readonly roomServer?: { readonly connect: Connect; readonly version: string };
  /** The worker names the games, so the entry point starts it. */
  readonly startClipWorker: () => Worker;
}

export const BROWSER: Omit<Platform, "startClipWorker"> = {
  root: document.body,
  page: window,
  reload: () => location.reload(),
  loadFont: () => document.fonts.load(`8px ${FONT_FAMILY}`),
  createCanvas: (parent, quality) => WebGlCanvas.createIn(parent, quality),
  createSpeaker: () => new Speaker(),
};
