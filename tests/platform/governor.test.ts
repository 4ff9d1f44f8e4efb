import { expect, test, vi } from "vitest";
import { Governor } from "../../src/platform/governor.ts";

function run(governor, seconds, perSecond) {
  for (let frame = 0; frame < seconds * perSecond; frame++) governor.observe(1 / perSecond);
  return governor.preset;
}

function onGpu() {
  const governor = new Governor("auto", () => true);
  expect(governor.preset).toBe("high");
  return governor;
}

test("a chosen preset holds however slow it is, and nobody asks for the GPU", () => {
  const hasGpu = vi.fn();
  expect(run(new Governor("high", hasGpu), 60, 10)).toBe("high");
  expect(hasGpu).not.toHaveBeenCalled();
});

test("without a GPU, auto stays low", () => {
  const governor = new Governor("auto", () => false);
  expect(governor.preset).toBe("low");
  run(governor, 600, 60);
  governor.betweenScenes();
  expect(governor.preset).toBe("low");
});

test("slow frames step it down, one preset at a time", () => {
  const governor = onGpu();
  expect([3, 2, 4, 20].map((seconds) => run(governor, seconds, 30))).toEqual([
    "high",
    "medium",
    "low",
    "low",
  ]);
});

test("hitches do not", () => {
  const governor = onGpu();
  for (let second = 0; second < 60; second++) {
    governor.observe(0.25);
    expect(run(governor, 1, 60)).toBe("high");
  }
});

test("it steps up only between scenes, after a smooth minute", () => {
  const governor = onGpu();
  run(governor, 5, 30);
  const presets = [40, 30].flatMap((seconds) => {
    const during = run(governor, seconds, 60);
    governor.betweenScenes();
    return [during, governor.preset];
  });
  expect(presets).toEqual(["medium", "medium", "medium", "high"]);
});

test("a machine on the edge of high tries it three times in an hour, and no more", () => {
  const governor = onGpu();
  let stepsUp = 0;
  for (let second = 0; second < 3600; second++) {
    const before = run(governor, 1, governor.preset === "high" ? 35 : 60);
    governor.betweenScenes();
    if (governor.preset !== before) stepsUp++;
  }
  expect([stepsUp, governor.preset]).toEqual([3, "medium"]);
});
