import { expect, test } from "vitest";
import { readRoomCode } from "../../../src/engine/net/room-code.ts";

test.for([
  "BCDF2345",
  " bcdf 2345\n",
  "BCDF–2345",
  "ＢＣＤＦ２３４５",
  "https://example.org/play/?lang=zh&room=BCDF2345#top",
  "Come and play: http://192.0.2.1:1985/?room=bcdf2345 now",
])("%j is read as its code", (text) => {
  expect(readRoomCode(text)).toBe("BCDF2345");
});

test.for(["", "new", "BCDF234", "BCDF23456", "BCDF234O", "?room="])("%j is no code", (text) => {
  expect(readRoomCode(text)).toBeUndefined();
});
