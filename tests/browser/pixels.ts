/** The picture on the canvas, copied in the same task as a frame. Needs the manual clock. */
export async function readPixels(page, milliseconds = 0) {
  const { width, height, bytes } = await page.evaluate((elapsed) => {
    window.runFrame(elapsed);
    const source = document.querySelector("canvas");
    const pen = new OffscreenCanvas(source.width, source.height).getContext("2d");
    pen.drawImage(source, 0, 0);
    const { data } = pen.getImageData(0, 0, source.width, source.height);
    return { width: source.width, height: source.height, bytes: new Uint8Array(data.buffer) };
  }, milliseconds);

  /** How many pixels pass `test`, and the box round them. */
  function find(test, { left = 0, top = 0, right = width, bottom = height } = {}) {
    const box = { count: 0, left: Infinity, top: Infinity, right: 0, bottom: 0 };
    for (let y = Math.round(top); y < bottom; y++) {
      for (let x = Math.round(left); x < right; x++) {
        const at = (y * width + x) * 4;
        if (!test(bytes[at], bytes[at + 1], bytes[at + 2])) continue;
        box.count++;
        box.left = Math.min(box.left, x);
        box.top = Math.min(box.top, y);
        box.right = Math.max(box.right, x + 1);
        box.bottom = Math.max(box.bottom, y + 1);
      }
    }
    return box;
  }
  return { width, height, find };
}

/** A part of what the window shows. A clipped screenshot would not show the faults of laying the rest over it. */
export async function readWindow(page, box) {
  const bytes = await page.evaluate(
    async ([png, { x, y, width, height }]) => {
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([png])), -x, -y);
      return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
    },
    [new Uint8Array(await page.screenshot()), box],
  );
  return Buffer.from(bytes);
}

export const isBlack = (red, green, blue) => red + green + blue === 0;
export const isInk = (red, green, blue) => red === 12 && green === 12 && blue === 16;
export const isBrick = (red, green, blue) => red > 140 && green < red * 0.5 && blue < 60;
