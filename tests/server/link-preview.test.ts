import { readFileSync } from "node:fs";
import fc from "fast-check";
import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { linkPreview } from "../../src/server/link-preview.ts";

const PAGE = readFileSync("dist/index.html", "utf8");
const FORWARDED = {
  host: "127.0.0.1:1985",
  "x-forwarded-proto": "https",
  "x-forwarded-host": "other.example, games.example",
  "x-forwarded-prefix": "/tanks/",
};

function previewOf(url, headers, trustsProxy = false) {
  const page = JSDOM.fragment(linkPreview(trustsProxy)(PAGE, { url, headers }));
  const tags = [...page.querySelectorAll("[property]")].map((tag) => [
    tag.getAttribute("property"),
    tag.content,
  ]);
  return { ...Object.fromEntries(tags), elements: page.querySelectorAll("*").length };
}

test.each([
  ["/", { host: "[::1]:1985" }, false, "http://[::1]:1985/link-picture.jpg"],
  ["/a&lt/index.html?b=/c/", { host: "games.example" }, false, "http://games.example/a&lt/link-picture.jpg"],
  ["/", FORWARDED, false, "http://127.0.0.1:1985/link-picture.jpg"],
  ["/", FORWARDED, true, "https://games.example/tanks/link-picture.jpg"],
  ["/", {}, false, "./link-picture.jpg"],
  ["/", { host: "games.example@other.example" }, false, "./link-picture.jpg"],
])("%s with %o, trusting a proxy: %s, has the picture %s", (url, headers, trustsProxy, picture) => {
  expect(previewOf(url, headers, trustsProxy)["og:image"]).toBe(picture);
});

test("a room's link invites, in the same words for every code", () => {
  const [one, other, made] = ["BCDF2345", "zzzz-9999", "new"].map((code) =>
    previewOf(`/?room=${code}`, FORWARDED),
  );
  expect([one["og:title"], made["og:title"]]).toEqual(["Join my game of Brick & Steel", "Brick & Steel"]);
  expect(other).toEqual(one);
});

test("whatever a request holds stays inside the picture's address", () => {
  const { elements } = previewOf("/", FORWARDED);
  const text = fc.string({ unit: fc.constantFrom(..."\"'<>&/$`b ", "<b>", "&quot;") });
  const property = fc.property(text, text, (path, prefix) => {
    const preview = previewOf(`/${path}`, { ...FORWARDED, "x-forwarded-prefix": `/${prefix}` }, true);
    expect(preview.elements).toBe(elements);
    expect(preview["og:image"]).toMatch(/^https:\/\/games\.example\/(\S*\/)?link-picture\.jpg$/);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("the picture is small, and is not kept for playing offline", () => {
  expect(readFileSync("dist/link-picture.jpg").length).toBeLessThan(200_000);
  expect(readFileSync("dist/sw.js", "utf8")).not.toContain("link-picture");
});
