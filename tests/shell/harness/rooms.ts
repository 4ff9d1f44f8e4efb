// Tabs and machines without a page, in rooms that need no socket. A room's time moves only with `run` and `until`.
import { Line, SimulatedServer } from "../../support/simulated-room.ts";
import { openTab } from "./tab.ts";

/** Short enough that no page takes it for a stall. */
const STEP_MS = 250;
const LONGEST_WAIT_MS = 60_000;

export class Rooms {
  server = new SimulatedServer({ now: () => performance.now() });
  /** By window. A page hears its messages only while its tab is in front. */
  #unheard = new Map();
  #tabs = new Set();

  /** The only room's. */
  get code() {
    return [...this.server.rooms.keys()][0];
  }
  get room() {
    return this.server.rooms.get(this.code);
  }

  /** The tab has its `line`. Options are those of `openTab`, and `version` or a `connect` of the test's own. */
  async openTab(query, { version = "test", connect, ...options } = {}) {
    const line = new Line();
    const roomServerFor = (window) => {
      const unheard = [];
      this.#unheard.set(window, unheard);
      const later = (listener) => ({
        onMessage: (message) => unheard.push(() => listener.onMessage(message)),
        onClose: () => unheard.push(() => listener.onClose()),
      });
      const connectNow = connect ?? this.server.connectBy(line);
      return { version, connect: (code, request, listener) => connectNow(code, request, later(listener)) };
    };
    const tab = Object.assign(await openTab(query, { ...options, roomServerFor }), { line });
    this.#tabs.add(tab);
    await this.settle();
    return tab;
  }

  /** A machine with no page joins the room, or makes it. */
  async addPlayer(options) {
    const player = this.server.addPlayer({ code: this.code, ...options });
    await this.settle();
    return player;
  }

  async reload(tab) {
    tab.line.close();
    await tab.reload();
    await this.settle();
  }

  async close(tab) {
    this.#tabs.delete(tab);
    await tab.close();
    tab.line.close();
    this.server.update();
  }

  /** Presses a button, and lets the room answer. */
  async click(tab, name) {
    await tab.click(name);
    await this.settle();
  }

  async press(tab, code) {
    await tab.press(code);
    await this.settle();
  }

  /** Delivers messages and their answers. */
  async settle() {
    do await this.#deliver();
    while (this.#hasNews());
  }

  async run(ms) {
    for (let passed = 0; passed < ms; passed += STEP_MS) await this.#step();
  }

  async until(isSo, what = String(isSo)) {
    for (let waited = 0; !isSo(); waited += STEP_MS) {
      if (waited >= LONGEST_WAIT_MS)
        throw new Error(`Waited in vain for ${what}, in: ${[...this.#tabs].map((tab) => tab.shownText())}`);
      await this.#step();
    }
  }

  reach = (tab, screen) => this.until(() => tab.snapshot().screen === screen, `the screen "${screen}"`);

  async #step() {
    const [first] = this.#tabs;
    await first.wait(STEP_MS);
    for (const player of this.server.players) player.frame();
    await this.#deliver(STEP_MS);
  }

  #hasNews() {
    this.server.update();
    return [...this.#tabs].some(({ window }) => this.#unheard.get(window).length > 0);
  }

  async #deliver(frameMs) {
    await undefined;
    this.server.update();
    for (const tab of this.#tabs)
      await tab.act(() => {
        for (const hear of this.#unheard.get(tab.window).splice(0)) hear();
        if (frameMs && !document.hidden) tab.canvas.runFrame(frameMs);
      });
  }
}
