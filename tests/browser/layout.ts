import { expect } from "./game-page.ts";
import { copyScreen, findFaults } from "./layout-scripts.ts";

const sizesOf = (text) => text.split(/\s+/).map((size) => size.split("x").map(Number));

/** Phones, tablets and desktops, and sizes just past the style sheets' breakpoints. */
const SIZES = sizesOf(`320x568 360x640 390x844 521x700 568x568 621x900 761x1024
  568x320 568x521 640x360 681x320 740x320 761x381 802x293 844x390 932x441 1101x400
  640x600 681x521 800x560 861x521 861x601 900x700 981x640 1061x601 1101x700 1280x720 1920x1080`);

const SIZES_WITH_NOTICE = sizesOf("320x568 390x844 568x320 802x293 800x560 1280x720");
const ALWAYS_IN_VIEW = ".result-buttons button";
const NOTICE = "Cannot open holiday.png. It is not a stage, a map, a replay or a sound.";

/**
 * At every size, each control and text of the screen is in view or can be scrolled to, and none lies on another or on
 * the field. A result's buttons need no scrolling. That holds with a notice up, too.
 */
export async function expectLaidOut(page, screen) {
  await page.evaluate(copyScreen);
  const plain = await page.evaluate(findFaults, { sizes: SIZES, alwaysInView: ALWAYS_IN_VIEW });
  const withNotice = await page.evaluate(findFaults, {
    sizes: SIZES_WITH_NOTICE,
    notice: NOTICE,
    alwaysInView: ALWAYS_IN_VIEW,
  });
  expect.soft([...plain, ...withNotice.map((fault) => `with a notice, ${fault}`)], screen).toEqual([]);
}
