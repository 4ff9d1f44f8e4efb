import { signal } from "@preact/signals";
import { CELL, GRID } from "../../../src/games/tanks/sim/field.ts";

/** The side of one of the editor's cells, in pixels. */
export const CELL_PIXELS = 10;

/** Draws nothing, and records what it is given. */
class FakeView {
  resets = 0;
  /** Since the last reset. */
  events = [];
  ticks = 0;
  draws = 0;
  state;
  framing;
  /** A tank battle is seen from straight above, and each tank stands where the state has it. */
  scene = {
    camera: {
      pixelOf: ([x, , z]) => ({ x: x * CELL_PIXELS, y: z * CELL_PIXELS }),
      pointAt: ({ x, y }) => ({ x: x / CELL_PIXELS, z: y / CELL_PIXELS }),
    },
  };
  tanks = {
    animations: {
      get: (id) => {
        const tank = this.state.tanks.find((each) => each.id === id);
        const now = tank && { x: tank.x / CELL + 1, z: tank.y / CELL + 1 };
        return now && { before: now, now };
      },
    },
  };

  reset(state) {
    Object.assign(this, { state, resets: this.resets + 1, events: [], ticks: 0 });
  }

  observe(state, events) {
    this.state = state;
    this.ticks++;
    this.events.push(...events);
  }

  draw(state, blend, framing) {
    Object.assign(this, { state, framing, draws: this.draws + 1 });
  }

  /** A map is seen from straight above, with a pixel for each of its units. */
  pixelOf([x, y]) {
    return { x, y };
  }

  pointAt({ x, y }) {
    return [x, y];
  }

  cellAt({ x, y }, anywhere) {
    const wanted = [x, y].map((pixel) => Math.floor(pixel / CELL_PIXELS));
    const [column, row] = wanted.map((cell) => Math.max(0, Math.min(GRID - 1, cell)));
    return anywhere || String(wanted) === String([column, row]) ? { column, row } : undefined;
  }

  dispose() {}
}

/** Its frames come only from `runFrame`. */
export class FakeCanvas {
  rebuilds = signal(0);
  /** The view that was asked for last. */
  view;
  #views = new Map();
  #frame = null;
  #now = 0;

  constructor(quality) {
    this.chooseQuality(quality);
  }

  get isRunning() {
    return this.#frame !== null;
  }

  runFrame(milliseconds) {
    this.#now += milliseconds;
    this.#frame?.(this.#now);
  }

  viewOf(presentation) {
    if (!this.#views.has(presentation)) this.#views.set(presentation, new FakeView());
    return (this.view = this.#views.get(presentation));
  }

  rebuild() {
    this.#views.clear();
    this.rebuilds.value = this.rebuilds.peek() + 1;
  }

  chooseQuality(quality) {
    const before = this.preset;
    this.preset = quality === "auto" ? "low" : quality;
    if (before && before !== this.preset) this.rebuild();
  }

  setFrameLoop(frame) {
    this.#frame = frame;
  }

  resize(density) {
    return { width: innerWidth * density, height: innerHeight * density };
  }

  endFrame() {}
  noteFrame() {}
  noteSceneChange() {}
  lendRenderer() {}
}

/** Enough for the clip dialog's preview. Pictures and videos can be saved only in a browser. */
export class FakeClipRenderer {
  canvas = document.createElement("canvas");
  /** The last picture that any of them was asked for. */
  static picture;
  async draw(_frame, picture) {
    FakeClipRenderer.picture = picture;
  }
  dispose() {}
}
