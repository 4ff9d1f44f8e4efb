import { expect } from "./game-page.ts";

/** Replaces the browser's gamepads with those that `setPad` plugs in. */
export function mockPads(page) {
  return page.addInitScript(() => {
    Object.assign(window, { pads: [], polls: 0, rumbles: [] });
    navigator.getGamepads = () => (window.polls++, window.pads);
  });
}

/** Changes a pad, and waits until the game has read it. */
export async function setPad(page, index, state) {
  const polls = await page.evaluate(
    ([index, state]) => {
      const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: state?.button === button }));
      const vibrationActuator = {
        playEffect: async (_, { duration }) => window.rumbles.push([index, duration]),
      };
      window.pads[index] = state && {
        index,
        connected: true,
        buttons,
        axes: state.axes ?? [0, 0],
        vibrationActuator,
      };
      return window.polls;
    },
    [index, state],
  );
  await page.waitForFunction((before) => window.polls > before, polls, { polling: 5 });
}

export const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  RB: 5,
  LT: 6,
  RT: 7,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Each press lasts one reading, so that it can never repeat. */
export async function tap(page, ...names) {
  for (const name of names) {
    await page.evaluate(async (button) => {
      const [pad] = window.pads;
      const read = navigator.getGamepads;
      for (const pressed of [true, false]) {
        pad.buttons[button].pressed = pressed;
        await new Promise((resolve) => (navigator.getGamepads = () => (resolve(), read())));
      }
      navigator.getGamepads = read;
    }, BUTTONS[name]);
  }
}

export async function steerTo(page, control, way) {
  for (
    let press = 0;
    press < 12 && !(await control.evaluate((each) => each === document.activeElement));
    press++
  )
    await tap(page, way);
  await expect(control).toBeFocused();
}
