import { expect, test } from "vitest";
import { PadReader } from "../../../src/engine/input/pad-reader.ts";

function read(readings, mapping = "") {
  const reader = new PadReader();
  return readings.map((axes) =>
    reader.codesOf({ mapping, buttons: [], axes: Object.assign(Array(10).fill(0), axes) }).join(" "),
  );
}

test.each([9 / 7, 23 / 7])("a hat that rests at %f gives all eight ways", (rest) => {
  const ways = Array.from({ length: 8 }, (_, place) => ({ 9: Math.fround(place / 3.5 - 1) }));
  expect(read([{ 9: rest }, ...ways, { 9: rest }]).join()).toBe(
    ",Pad12,Pad12 Pad15,Pad15,Pad13 Pad15,Pad13,Pad13 Pad14,Pad14,Pad12 Pad14,",
  );
});

test("axes 6 and 7 are a d-pad only without the standard mapping", () => {
  const readings = [{}, { 6: 1 }, { 7: 1 }, { 6: -1, 7: -1 }];
  expect(read(readings)).toEqual(["", "Pad15", "Pad13", "Pad12 Pad14"]);
  expect(read(readings, "standard")).toEqual(["", "", "", ""]);
});

test("an axis counts from where it rests", () => {
  expect(read([{ 0: 0.5 }, { 0: 0.6 }, { 0: 1 }])).toEqual(["", "", "Stick.right"]);
});

test("a stick that is held when the pad is first seen works once it is let go", () => {
  expect(read([{ 0: -1 }, { 0: -0.4 }, {}, { 0: -1 }])).toEqual(["", "", "", "Stick.left"]);
});

test("a push of the right stick picks one of six, once until it has come back", () => {
  const flicksOf = (mapping, pushes) => {
    const reader = new PadReader();
    return [[0, 0], ...pushes]
      .map((push) => reader.codesOf({ mapping, buttons: [], axes: [0, 0, ...push] }).join())
      .slice(1);
  };
  const ways = {
    upLeft: [-0.7, -0.7],
    up: [0.3, -0.9],
    upRight: [0.9, -0.3],
    downLeft: [-0.7, 0.7],
    down: [0, 1],
    downRight: [0.7, 0.7],
  };
  for (const [way, push] of Object.entries(ways))
    expect(flicksOf("standard", [push])).toEqual([`Stick2.${way}`]);
  expect(
    flicksOf("standard", [
      [0, -0.6],
      [0, -1],
      [1, 0],
      [0, 0],
      [0, 1],
    ]),
  ).toEqual(["", "Stick2.up", "Stick2.up", "", "Stick2.down"]);
  expect(flicksOf("", [[0, -1]])).toEqual([""]);
});
