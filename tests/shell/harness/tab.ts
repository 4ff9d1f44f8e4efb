// A tab with the real shell in it. Each action resolves when all that it set off has ended, so a test can
// assert at once. Matches move only with `ticks` and `frames`, and timers only with `wait` and `until`.
import { GAMES } from "../../../src/games/index.ts";
import { keyChangesFor } from "../../support/key-changes.ts";
import { notationOf } from "./keys.ts";
import { isDisabled, Locator, textOf } from "./locator.ts";
import { Pads } from "./pads.ts";
import { filesOf } from "./transfers.ts";
import { Visit } from "./visit.ts";

/** The most that the game plays in one frame. */
const FRAME_TICKS = 15;
/** Less than a notice is shown for, so that none goes unseen. */
const LONGEST_WAIT_MS = 10_000;
const STEP_MS = 100;

/**
 * Options: `games`; the browser's `languages`; `media`, the features that match, such as "prefers-reduced-motion";
 * `prepare`, which is given each new window before the game starts;
 * `roomServerFor`, which `rooms.ts` gives; and `allowErrors`, without which an uncaught error or the crash dialog fails the test.
 */
export async function openTab(query = "", options = {}) {
  const tab = new Tab({ games: GAMES, ...options });
  await tab.open(query);
  return tab;
}

/** Opens a tab on a tank battle, at its first tick. */
export async function startTanks(query = "seed=1", options = {}) {
  const tab = await openTab(`game=tanks&${query}`, options);
  await tab.reach("play");
  return tab;
}

class Tab {
  pads = new Pads(this);
  #page = new Locator(this, "", () => [this.window.document.body]);
  #options;
  #session = {};
  #visit;

  constructor(options) {
    this.#options = options;
  }

  get window() {
    return this.#visit.window;
  }
  get canvas() {
    return this.#visit.canvas;
  }
  get speaker() {
    return this.#visit.speaker;
  }
  get clipboard() {
    return this.#visit.transfers.clipboard;
  }
  get downloads() {
    return this.#visit.transfers.downloads;
  }
  get askedToClose() {
    return this.#visit.askedToClose;
  }

  snapshot = () => this.window.brickAndSteel.snapshot();
  match = () => this.snapshot().match;
  player = () => this.match().tanks.find((tank) => tank.side === "player");
  shownText = () => textOf(this.window.document.body);

  role = (role, name) => this.#page.role(role, name);
  button = (name) => this.#page.button(name);
  text = (wanted) => this.#page.text(wanted);
  css = (selector) => this.#page.css(selector);

  /** Loads a page in place of this one. It takes a query, which may end in a fragment, or a whole link. */
  async open(query = "", historyState = null) {
    if (this.#visit) await this.close();
    this.#visit = new Visit(
      URL.canParse(query) ? query : `/${query.replace(/^(?=[^#?])/, "?")}`,
      this.#options,
    );
    Object.assign(this.window.sessionStorage, this.#session);
    this.window.history.replaceState(historyState, "");
    this.window.performance.getEntriesByType = () => [{ type: historyState ? "reload" : "navigate" }];
    this.window.navigator.getGamepads = () => this.pads.connected;
    this.#options.prepare?.(this.window);
    await this.#visit.start();
  }

  async reload(options) {
    const { location, history } = this.window;
    const [address, state] = [location.href, history.state];
    await this.close(options);
    await this.open(address, state);
  }

  /** The browser's own button. */
  back = () => this.act(() => this.window.history.back());

  /** A page is hidden before it goes, which is its last chance to save. One that crashes has no `warning`. */
  async close({ warning = true } = {}) {
    if (warning) await this.hideTab(true);
    if (warning) await this.act(() => dispatchEvent(new Event("pagehide")));
    this.#session = { ...this.window.sessionStorage };
    await this.#visit.close();
    this.#visit = undefined;
  }

  /** Does something with this tab's globals in place. It takes a millisecond, so that no two saves have one date. */
  async act(action) {
    this.#visit.bringToFront();
    await action(this.#visit.user);
    await this.wait(1);
  }

  async wait(milliseconds) {
    const visit = this.#visit;
    visit.bringToFront();
    await visit.wait(milliseconds);
    if (!visit.wantsReload) return;
    visit.wantsReload = false;
    await this.reload();
  }

  async until(isSo, what = String(isSo)) {
    for (let waited = 0; !isSo(); waited += STEP_MS) {
      if (waited >= LONGEST_WAIT_MS) throw new Error(`Waited in vain for ${what}, in: ${this.shownText()}`);
      await this.wait(STEP_MS);
    }
  }

  reach = (screen) => this.until(() => this.snapshot().screen === screen, `the screen "${screen}"`);

  /** A result's buttons are disabled for a moment, and while its score is counted. */
  untilEnabled = (name) =>
    this.until(() => !isDisabled(this.button(name).element()), `${name} to be enabled`);

  /** Runs frames of these lengths, in milliseconds. */
  frames = (lengths) => this.act(() => lengths.forEach((length) => this.canvas.runFrame(length)));

  /** The time of this many ticks at normal speed. The first frame after a pause only notes the time. */
  ticks(count) {
    const lengths = [0];
    for (let left = count; left > 0; left -= FRAME_TICKS)
      lengths.push((Math.min(left, FRAME_TICKS) * 1000) / 60);
    return this.frames(lengths);
  }

  /** Takes codes such as "KeyW", and chords such as "Control+KeyZ". */
  async press(...chords) {
    for (const chord of chords) await this.act((user) => user.keyboard(notationOf(chord)));
  }

  down = (code) => this.act((user) => user.keyboard(`[${code}>]`));
  up = (code) => this.act((user) => user.keyboard(`[/${code}]`));

  /** Types into the control with the focus, key by key. */
  async type(text) {
    for (const letter of text) await this.act((user) => user.keyboard(letter.replace(/[[{]/, "$&$&")));
  }

  /** Plays one input a tick with the keys. */
  async perform(inputs) {
    for (const { up, down, ticks } of keyChangesFor(inputs)) {
      for (const code of up) await this.up(code);
      for (const code of down) await this.down(code);
      await this.ticks(ticks);
    }
  }

  click = (name) => this.button(name).click();
  doubleClick = (name, options) => this.button(name).doubleClick(options);
  choose = (group, option) => this.role("radiogroup", group).role("radio", option).click();

  /** Works the mouse or a finger over an element. `keys` is in user-event's notation, such as "[MouseLeft>]". */
  async point(locator, [x, y], keys) {
    // Pixels mean something only once a frame has been drawn.
    await this.frames([0]);
    const coords = { x, y, clientX: x, clientY: y };
    return this.act((user) => user.pointer({ target: locator.element(), coords, ...(keys && { keys }) }));
  }

  /** Presses a button that starts a download. */
  async save(button) {
    const before = this.downloads.length;
    await this.click(button);
    if (this.downloads.length === before) throw new Error(`Nothing was saved, in: ${this.shownText()}`);
    const { name, file } = this.downloads.at(-1);
    return { name, bytes: Buffer.from(await file.arrayBuffer()) };
  }

  drop = (name, content) => this.dropAll({ [name]: content });

  /** Takes text or bytes by their names. */
  dropAll(contents) {
    const dataTransfer = { types: ["Files"], files: filesOf(contents) };
    return this.act(() =>
      document.body.dispatchEvent(
        Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }),
      ),
    );
  }

  /** Presses a button that asks for files, and gives it these. */
  async pick(button, contents) {
    const { transfers } = this.#visit;
    transfers.picker = undefined;
    await this.click(button);
    if (!transfers.picker) throw new Error(`${button} asked for no files.`);
    Object.defineProperty(transfers.picker, "files", { value: filesOf(contents) });
    await this.act(() => transfers.picker.dispatchEvent(new Event("change")));
  }

  blur = () => this.act(() => dispatchEvent(new Event("blur")));

  hideTab(hidden) {
    return this.act(() => {
      document.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
  }
}
