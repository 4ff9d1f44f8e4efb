import type { Display } from "../../../engine/display/display.ts";
import { defencePresentation } from "../presentation.ts";
import type { Point } from "../sim/map.ts";
import type { Cursor } from "../view/cursor.ts";
import type { DefenceView } from "../view/defence-view.ts";
import type { FieldPicture, Pixel, Projection } from "./picking.ts";

/** The page's picture of the field, in the window's pixels. */
export class FieldView implements FieldPicture {
  private readonly display: Display;

  constructor(display: Display) {
    this.display = display;
  }

  readonly project: Projection = (point, height) => this.display.inWindow(this.view.pixelOf(point, height));

  pointAt(pixel: Pixel): Point {
    return this.view.pointAt(this.display.inPicture(pixel));
  }

  showCursor(cursor: Cursor | undefined): void {
    this.view.cursor = cursor;
    this.display.redraw();
  }

  private get view(): DefenceView {
    return this.display.canvas.viewOf(defencePresentation);
  }
}
