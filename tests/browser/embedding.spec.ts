import { once } from "node:events";
import { createServer } from "node:http";
import { expect, poll, test } from "./game-page.ts";
import { installManualFrames } from "./page-scripts.ts";

test.use({ hasTouch: true });

test("a game in another site's frame takes the keys at the first press", async ({ page, baseURL }) => {
  const html = `<input><iframe src="${baseURL}?game=tanks&quality=low" width="700" height="480"></iframe>`;
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(site.listen(0, "127.0.0.1"), "listening");
  await page.addInitScript(installManualFrames);
  await page.goto(`http://localhost:${site.address().port}/`).finally(() => site.close());
  const [, frame] = page.frames();
  const snapshot = () => frame.evaluate(() => (window.endShortWaits(), window.brickAndSteel?.snapshot()));
  await poll(async () => (await snapshot())?.screen).toBe("play");
  const devtools = await page.context().newCDPSession(page);
  const middleOf = async (selector) => {
    const { x, y, width, height } = await frame.locator(selector).first().boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  const presses = {
    async "a finger that stays down"() {
      const touchPoints = [await middleOf("canvas")];
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    },
    async "a click on a button that wants no focus"() {
      const { x, y } = await middleOf(".toolbar button:nth-of-type(2)");
      await page.mouse.click(x, y);
    },
  };
  for (const [name, press] of Object.entries(presses)) {
    await page.focus("input");
    await poll(() => frame.evaluate(() => document.hasFocus())).toBe(false);
    await press();
    await poll(() => page.evaluate(() => document.activeElement.localName), name).toBe("iframe");
    const { camera } = await snapshot();
    await page.keyboard.press("KeyC");
    await poll(async () => (await snapshot()).camera, name).not.toBe(camera);
  }
  await expect(page.locator("input")).toHaveValue("");
});
