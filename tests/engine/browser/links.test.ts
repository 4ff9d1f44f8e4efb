import { expect, test } from "vitest";
import { isLoopback } from "../../../src/engine/browser/links.ts";

test("a loopback address is told from one that only looks like it", () => {
  const own = ["localhost:8080", "game.localhost", "127.0.0.1", "127.1", "[::1]:80", "0.0.0.0"];
  const others = [
    "192.168.1.20",
    "localhost.example.com",
    "127.0.0.1.example.com",
    "a.com/localhost",
    "[fe80::1]",
  ];
  expect([...own, ...others].filter((host) => isLoopback(`http://${host}/?room=BCDF2345`))).toEqual(own);
});
