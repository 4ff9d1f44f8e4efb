// One page load of the real shell. Only the visit in front runs: the timers of the others wait until they are.
import { userEvent } from "@testing-library/user-event";
import { render } from "preact";
import { Refusal } from "../../../src/engine/net/refusal.ts";
import { picked } from "../../../src/shell/clips/clip-choices.ts";
import { contextLost, crash } from "../../../src/shell/errors/errors.ts";
import { chooseLanguage } from "../../../src/shell/settings/language.ts";
import { start } from "../../../src/shell/start.tsx";
import { FakeCanvas } from "./canvas.ts";
import { useGlobalsOf } from "./globals.ts";
import { finishPendingWork } from "./pending-work.ts";
import { FakeSpeaker } from "./speaker.ts";
import { collectSubscriptions } from "./subscriptions.ts";
import { Timers, useRealTimers } from "./timers.ts";
import { watchTransfers } from "./transfers.ts";
import { createWindow } from "./window.ts";

/** So that no page asks the real network for a room. */
const STATIC_HOST = { version: "test", connect: () => Promise.reject(new Refusal("noServer")) };

const open = new Set();
let front;

export class Visit {
  speaker = new FakeSpeaker();
  canvas;
  /** Errors that nothing caught, and that the test has not been told of. */
  errors = [];
  wantsReload = false;
  askedToClose = false;
  #options;
  #timers = new Timers();
  #subscriptions = [];
  #closeWindow;

  constructor(address, options) {
    this.#options = options;
    const window = (this.window = createWindow(address, options));
    this.user = userEvent.setup({ document: window.document, delay: null, pointerEventsCheck: 0 });
    this.transfers = watchTransfers(window);
    this.#closeWindow = window.close.bind(window);
    window.close = () => (this.askedToClose = true);
    window.addEventListener("error", ({ error }) => this.errors.push(error));
  }

  async start() {
    const { window } = this;
    open.add(this);
    this.bringToFront();
    await start(this.#options.games, {
      root: window.document.body,
      page: window,
      reload: () => (this.wantsReload = true),
      loadFont: async () => undefined,
      createCanvas: (_, quality) => (this.canvas = new FakeCanvas(quality)),
      createSpeaker: () => this.speaker,
      roomServer: this.#options.roomServerFor?.(this.window) ?? STATIC_HOST,
    });
    await this.wait(0);
  }

  bringToFront() {
    if (!open.has(this)) throw new Error("This tab is closed.");
    if (front === this) return;
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- Unhandled rejections go to this visit.
    front = this;
    useGlobalsOf(this.window);
    this.#timers.install();
    collectSubscriptions(this.#subscriptions);
    if (!process.listeners("unhandledRejection").includes(passOnRejection))
      process.on("unhandledRejection", passOnRejection);
  }

  /** Lets time pass, and all that follows from it end. Throws if the app has failed meanwhile. */
  async wait(milliseconds) {
    const limit = Date.now() + milliseconds;
    do await finishPendingWork();
    while (this.#timers.runNext(limit));
    if (this.#options.allowErrors) return;
    if (this.errors.length > 0) throw this.errors.splice(0)[0];
    if (crash.peek() !== undefined) throw new Error(`The game shows its crash dialog: ${crash.peek()}`);
  }

  /** Ends it at once, with no warning to save on. */
  async close() {
    this.bringToFront();
    try {
      await this.wait(0);
    } finally {
      for (const stop of this.#subscriptions) stop();
      for (const root of this.window.document.body.children) render(null, root);
      await finishPendingWork();
      this.#closeWindow();
      open.delete(this);
      front = undefined;
      forgetModuleState();
    }
  }
}

/** As a browser does. */
function passOnRejection(reason) {
  const { window } = front;
  front.errors.push(reason);
  window.dispatchEvent(Object.assign(new window.Event("unhandledrejection"), { reason }));
}

/** A real page load starts with fresh modules. These are the parts of them that would outlast a visit here. */
function forgetModuleState() {
  process.off("unhandledRejection", passOnRejection);
  collectSubscriptions(undefined);
  crash.value = undefined;
  contextLost.value = false;
  picked.value = {};
}

export async function closeAll() {
  const failures = [];
  for (const visit of open) await visit.close().catch((error) => failures.push(error));
  useRealTimers();
  useGlobalsOf(undefined);
  await chooseLanguage("en");
  if (failures.length > 0) throw failures[0];
}
