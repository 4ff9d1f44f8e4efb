// Between the field, in cells, and the window.
import type { Display } from "../../../engine/display/display.ts";
import type { OnlineRun } from "../../../engine/game/online-game.ts";
import type { Runner } from "../../../engine/runner/runner.ts";
import { placementAt } from "../../../engine/render/models.ts";
import { tankPresentation } from "../presentation.ts";
import { isInside } from "../sim/field.ts";
import type { TankTypes } from "../sim/simulation.ts";
import { tankOf } from "../sim/state.ts";
import { blendPose } from "../view/tank-animation.ts";
import type { TankView } from "../view/tank-view.ts";

/** About the middle of a tank or a wall, which is what people point at. */
const HEIGHT = 0.5;

export function fieldPoints(
  display: Display,
  runner: Runner<TankTypes>,
): Pick<OnlineRun, "pixelOf" | "pointAt" | "placeOf"> {
  // A change of quality makes a new one.
  const view = (): TankView => display.canvas.viewOf(tankPresentation);
  const pose = { ...placementAt(), opening: 0 };
  return {
    pixelOf({ x, y }) {
      const pixel = display.inWindow(view().scene.camera.pixelOf([x, HEIGHT, y]));
      // There is none before the first frame.
      return Number.isFinite(pixel.x) ? pixel : undefined;
    },
    pointAt(pixel) {
      const { x, z } = view().scene.camera.pointAt(display.inPicture(pixel), HEIGHT);
      return isInside(Math.floor(x), Math.floor(z)) ? { x, y: z } : undefined;
    },
    placeOf(seat) {
      const { state, blend } = runner;
      const player = state.players[seat];
      const tank = player && tankOf(state, player);
      const animation = tank && view().tanks.animations.get(tank.id);
      if (!animation) return undefined;
      blendPose(animation, blend, pose);
      return { x: pose.x, y: pose.z };
    },
  };
}
