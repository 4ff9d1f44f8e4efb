// These run in the page, before the game does.

/** Replaces the display's clock with one that the test turns, so that inputs land on exact ticks. */
export function installManualFrames() {
  const waiting = new Map();
  let lastId = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.runFrame = (milliseconds) => {
    now += milliseconds;
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(now);
  };

  /** Plays without filling pixels. The first frame after a pause only notes the time. */
  window.runTicks = (count) => {
    const { skipsDrawing } = window;
    window.skipsDrawing = true;
    try {
      window.runFrame(0);
      for (let left = count; left > 0; left -= 15) window.runFrame((Math.min(left, 15) * 1000) / 60);
    } finally {
      window.skipsDrawing = skipsDrawing;
    }
  };
}

/** Without a GPU, filling pixels takes most of a test's time. While `skipsDrawing` is set, that last step is left out. */
export function installDrawingSwitch() {
  const { prototype } = WebGL2RenderingContext;
  for (const name of [
    "clear",
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
  ]) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      if (!self.skipsDrawing || self.drawsEveryFrame) original.apply(this, args);
    };
  }
  // A worker has no such canvas.
  if (!self.HTMLCanvasElement) return;
  // A canvas that keeps its picture needs every frame, so a test that wants one sets `drawsEveryFrame`.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const keeps = options?.preserveDrawingBuffer && window.drawsEveryFrame === true;
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: keeps });
  };
}

/** `endShortWaits` fires the timers of half a second to two, such as the curtain's. Notices stay for longer. */
export function installShortWaits() {
  const { setTimeout, clearTimeout } = window;
  const waits = new Map();
  window.clearTimeout = (id) => (waits.delete(id), clearTimeout(id));
  window.setTimeout = (callback, delay, ...args) => {
    if (!(delay > 500 && delay <= 2000)) return setTimeout(callback, delay, ...args);
    const end = () => (window.clearTimeout(id), callback(...args));
    const id = setTimeout(end, delay);
    waits.set(id, end);
    return id;
  };
  window.endShortWaits = () => [...waits].forEach(([id, end]) => waits.has(id) && end());
}

/**
 * The game renders its sounds in the background, which takes a second of processor time on each page load. It waits
 * between two slices with `setTimeout(resolve)`, so leaving out just that form of call stops it.
 */
export function stopSoundRendering() {
  const { setTimeout } = window;
  window.setTimeout = (...args) =>
    args.length === 1 && String(args[0]).includes("[native code]") ? 0 : setTimeout(...args);
}

/** Clips are then exported on the page. The sound encoder's worker still starts. */
export function refuseClipWorker() {
  window.refusedWorkers = 0;
  window.Worker = new Proxy(Worker, {
    construct(Native, [address, options]) {
      if (!String(address).includes("clip-worker")) return new Native(address, options);
      window.refusedWorkers++;
      throw new TypeError("No module workers.");
    },
  });
}
