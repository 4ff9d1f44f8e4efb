import { expect, test } from "../browser/game-page.ts";

test.use({ viewport: { width: 640, height: 480 }, actionTimeout: 30_000 });

/** Counts what the live WebGL contexts hold. It keeps none of them alive. */
function countGpuObjects() {
  const held = new WeakMap();
  const contexts = [];
  const { prototype } = WebGL2RenderingContext;
  const heldBy = (gl) => {
    if (!held.has(gl)) contexts.push(new WeakRef(gl));
    return held.get(gl) ?? held.set(gl, new Set()).get(gl);
  };
  for (const kind of ["Buffer", "Texture", "Program", "VertexArray", "Framebuffer", "Renderbuffer"]) {
    const { [`create${kind}`]: create, [`delete${kind}`]: remove } = prototype;
    prototype[`create${kind}`] = function () {
      const object = create.call(this);
      heldBy(this).add(object);
      return object;
    };
    prototype[`delete${kind}`] = function (object) {
      heldBy(this).delete(object);
      remove.call(this, object);
    };
  }
  window.gpuObjects = () =>
    contexts
      .map((context) => context.deref())
      .filter((gl) => gl && !gl.isContextLost())
      .reduce((sum, gl) => sum + held.get(gl).size, 0);
}

/** The heap's size by kind. What the browser itself holds is counted as buffers and nodes instead. */
async function heapSizes(devtools) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, sizeAt] = [fields.indexOf("type"), fields.indexOf("self_size")];
  const sizes = { code: 0, native: 0, data: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[typeAt][nodes[node + typeAt]];
    sizes[type === "code" || type === "native" ? type : "data"] += nodes[node + sizeAt];
  }
  return sizes;
}

test("soak: 100 stage changes, and 20 trips through each mode, both editors and the clip dialog", async ({
  game,
  page,
}) => {
  test.setTimeout(3_000_000);
  await page.addInitScript(countGpuObjects);
  await game.open("seed=1", { manual: true });
  const devtools = await page.context().newCDPSession(page);
  const press = async (name) => {
    await game.button(name).first().click();
    await game.ticks(2);
  };
  const leave = async () => {
    await page.keyboard.press("KeyP");
    await press("Menu");
  };

  let stage = 0;
  const changeStage = async () => {
    await press("Stages");
    await page
      .locator(".level-card")
      .nth(stage++ % 35)
      .click();
    await game.reach("play");
    await game.ticks(150);
  };
  const pick = (option) =>
    page.getByRole("region", { name: "Main menu" }).getByText(option, { exact: true }).click();
  const playMode = async (mode) => {
    await pick(mode);
    await press("Start");
    await game.reach("play");
    await game.ticks(150);
    await leave();
  };
  const trip = async (isFirst) => {
    for (let change = 0; change < 5; change++) {
      await changeStage();
      if (change < 4) await leave();
    }
    await page.keyboard.press("KeyV");
    await game.save("Save PNG");
    await page.keyboard.press("Escape");
    await press("Menu");

    for (const mode of ["Versus", "Survival", "Today's stage"]) await playMode(mode);
    await pick("Campaign");
    await pick("Frontline");
    await playMode("Campaign");
    await pick("Standard");

    await press("Tower defence");
    await page.getByRole("button", { name: /^1 / }).click();
    await expect(page.locator(".dock")).toBeVisible();
    await game.ticks(2);
    // Skipped tips do not come again.
    if (isFirst) await press("Skip tips");
    await game.ticks(150);
    await leave();

    await press("Tower defence");
    await press("Make a map");
    await game.reach("editor");
    await game.ticks(2);
    await press("Menu");

    await press("Editor");
    await game.reach("editor");
    await game.ticks(2);
    await page.mouse.click(400, 200);
    await page.keyboard.press("KeyZ");
    await press("Menu");
  };
  const measure = async () => {
    // The guard against double presses holds the last half second's buttons, and their screens, until the next press.
    await page.waitForTimeout(600);
    await pick("Campaign");
    await game.ticks(2);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { code, data } = await heapSizes(devtools);
    const { backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return {
      "code MB": +(code / 1e6).toFixed(2),
      "data MB": +(data / 1e6).toFixed(2),
      "buffers MB": +(backingStorageSize / 1e6).toFixed(2),
      "GPU objects": await page.evaluate(() => window.gpuObjects()),
      listeners: jsEventListeners,
      nodes,
    };
  };

  // Seven trips see every stage once, and fill every cache.
  const rows = {};
  for (let trips = -6; trips <= 20; trips++) {
    await trip(trips === -6);
    if (trips >= 0 && trips % 5 === 0) rows[`after ${trips} trips`] = await measure();
  }
  console.table(rows);
  const [first, last] = [rows["after 0 trips"], rows["after 20 trips"]];
  // V8 goes on compiling functions as they grow hot, so code is printed and has no limit.
  for (const name of Object.keys(first).filter((name) => name !== "code MB"))
    expect(last[name], name).toBeLessThanOrEqual(first[name] * 1.1);
});
