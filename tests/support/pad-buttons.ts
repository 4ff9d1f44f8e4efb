/** A gamepad's buttons by the standard mapping. */
// prettier-ignore
export const BUTTONS = {
  A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15,
};
