import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs, { mkdirSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { staticFiles } from "../../src/server/static-files.ts";
import { emptyFolder } from "./command.ts";

const SCRIPT = Array.from({ length: 1000 }, (_, at) => String(at).padStart(5)).join("");
const PATH = "/assets/game-abcd1234.js";

async function serveSite(fillInPage) {
  const root = emptyFolder();
  mkdirSync(join(root, "assets"));
  for (const path of [PATH, "index.html", "sw.js"]) writeFileSync(join(root, path), SCRIPT);
  const server = createServer(staticFiles(root, fillInPage)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const open = async (path, headers, method) => {
    const asked = request({ host: "127.0.0.1", port: server.address().port, path, headers, method });
    return (await once(asked.end(), "response"))[0];
  };
  const ask = async (...what) => {
    const response = await open(...what);
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  };
  return { root, open, ask };
}

test.each([
  ["0-0", 0, 0],
  ["100-2999", 100, 2999],
  ["4990-", 4990, 4999],
  ["4990-9999", 4990, 4999],
  ["-10", 4990, 4999],
  ["-5000", 0, 4999],
])("the range %s is bytes %i to %i, as they are stored", async (range, first, last) => {
  const { ask } = await serveSite();
  const { status, headers, body } = await ask(PATH, { range: `bytes=${range}`, "accept-encoding": "gzip" });
  expect([status, headers["content-range"]]).toEqual([206, `bytes ${first}-${last}/5000`]);
  expect(String(body)).toBe(SCRIPT.slice(first, last + 1));
});

test.each(["100-50", "5000-", "-0"])("the range %s is refused, and the server goes on", async (range) => {
  const { ask } = await serveSite();
  const { status, headers } = await ask(PATH, { range: `bytes=${range}` });
  expect([status, headers["content-range"]]).toEqual([416, "bytes */5000"]);
  expect(headers).not.toHaveProperty("cache-control");
  expect((await ask(PATH)).status).toBe(200);
});

test.each(["bytes=-5001", "bytes=0-1,10-11", "bytes=a-b", "lines=1-2"])(
  "%s gets the whole file",
  async (range) => {
    const { status, body } = await (await serveSite()).ask(PATH, { range });
    expect([status, String(body)]).toEqual([200, SCRIPT]);
  },
);

test("a range is set aside on HEAD, and under a weak If-Range", async () => {
  const { ask } = await serveSite();
  const head = await ask(PATH, { range: "bytes=0-0" }, "HEAD");
  expect([head.status, head.headers["content-length"], head.body.length]).toEqual([200, "5000", 0]);
  expect((await ask(PATH, { range: "bytes=0-0", "if-range": head.headers.etag })).status).toBe(200);
});

test.each([
  ["gzip", "gzip", gunzipSync],
  ["gzip, deflate, br, zstd", "br", brotliDecompressSync],
  ["gzip;q=0", undefined, (bytes) => bytes],
])("a browser that accepts %s gets %s", async (accepted, encoding, unpack) => {
  const { headers, body } = await (await serveSite()).ask(PATH, { "accept-encoding": accepted });
  expect([headers["content-encoding"], headers.vary]).toEqual([encoding, "Accept-Encoding"]);
  expect(String(unpack(body))).toBe(SCRIPT);
});

test.each([
  [PATH, "max-age=31536000, immutable"],
  ["/?game=tanks", "no-cache"],
  ["/sw.js", "no-cache"],
])("%s is kept as %s, and is not sent twice", async (path, kept) => {
  const { ask } = await serveSite();
  const { headers } = await ask(path);
  const same = { "cache-control": kept, vary: "Accept-Encoding" };
  expect(headers).toMatchObject(same);
  expect(await ask(path, { "if-none-match": headers.etag })).toMatchObject({ status: 304, headers: same });
});

test("a page that is filled in is measured, cut, compressed and kept as it is sent", async () => {
  const { ask } = await serveSite((html, { url }) => `${html}é${url}`);
  const { headers, body } = await ask("/?a");
  expect([String(body), headers["content-length"]]).toEqual([`${SCRIPT}é/?a`, "5005"]);
  expect(String((await ask("/?a", { range: "bytes=4999-5002" })).body)).toBe("9é/");
  expect(gunzipSync((await ask("/?a", { "accept-encoding": "gzip" })).body)).toEqual(body);
  expect((await ask("/?a", { "if-none-match": headers.etag })).status).toBe(304);
  expect((await ask("/?a", {}, "HEAD")).headers["content-length"]).toBe("5005");
  expect(String((await ask("/sw.js")).body)).toBe(SCRIPT);
});

test.each([
  ["GET", "/assets/gone-abcd1234.js", 404],
  ["GET", "/assets/", 404],
  ["GET", "/%", 400],
  ["GET", "/%00", 400],
  ["GET", "*", 400],
  ["POST", "/", 405],
])("%s %s is answered with %i, which is not kept", async (method, path, status) => {
  const answer = await (await serveSite()).ask(path, {}, method);
  expect([answer.status, answer.headers["cache-control"]]).toEqual([status, undefined]);
});

test.each(["identity", "gzip"])("a cancelled download (%s) closes its file", async (encoding) => {
  const { root, open } = await serveSite();
  writeFileSync(join(root, "large.js"), randomBytes(16e6));
  const opened = vi.spyOn(fs, "createReadStream");
  onTestFinished(() => opened.mockRestore());
  (await open("/large.js", { "accept-encoding": encoding })).destroy();
  const file = opened.mock.results[0].value;
  await expect.poll(() => file.closed).toBe(true);
  expect(file.bytesRead).toBeLessThan(16e6);
});
