import { readFileSync, type Stats } from "node:fs";
import type { IncomingMessage, OutgoingHttpHeaders, RequestListener, ServerResponse } from "node:http";
import { basename } from "node:path";
import { constants } from "node:zlib";
import compression from "compression";
import send from "send";

/** The build puts a hash of its content into the name of each file here. */
const HASHED = "/assets/";

const compress = compression({
  // A range counts the bytes of the file as it is stored.
  filter: (request, response) => response.statusCode === 200 && compression.filter(request, response),
  // At the package's default, 4, the game comes out larger than with gzip.
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } },
});

/** Gives the page as this request is to have it. */
export type FillInPage = (html: string, request: IncomingMessage) => string;

/** Answers requests with the files of a folder. Each is looked up afresh, so a rebuild needs no restart. */
export function staticFiles(root: string, fillInPage?: FillInPage): RequestListener {
  return (request, response) => {
    const path = pathOf(request.url ?? "");
    if (request.method !== "GET" && request.method !== "HEAD") refuse(response, 405, { Allow: "GET, HEAD" });
    else if (path === undefined) refuse(response, 400);
    else
      compress(request, response, () => sendFile(send(request, path, { root }), path, response, fillInPage));
  };
}

function pathOf(target: string): string | undefined {
  const address = target.startsWith("/") ? `http://site${target}` : target;
  return URL.canParse(address) ? new URL(address).pathname : undefined;
}

function sendFile(
  sender: send.SendStream,
  path: string,
  response: ServerResponse,
  fillInPage?: FillInPage,
): void {
  const request = response.req;
  sender
    .on("file", (file: string, stats: Stats) => {
      if (fillInPage && basename(file) === "index.html") {
        const page = Buffer.from(fillInPage(readPage(file), request));
        // Validators and ranges stay with `send`, which goes by this size.
        stats.size = page.length;
        sender.stream = (_, { start, end }: { start: number; end: number }) =>
          void response.end(page.subarray(start, end + 1));
      }
      if (wantsWholeFile(request, stats.size)) delete request.headers.range;
      response.setHeader(
        "Cache-Control",
        path.startsWith(HASHED) ? "max-age=31536000, immutable" : "no-cache",
      );
      response.setHeader("Vary", "Accept-Encoding");
    })
    .on("error", ({ status, headers }: { status: number; headers?: OutgoingHttpHeaders }) =>
      // What lies outside the folder is not there, as far as a visitor is concerned.
      refuse(response, status === 403 ? 404 : status, headers),
    )
    .pipe(response);
}

/** A rebuild may have just taken it away. It is small enough to read in one go. */
function readPage(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

/**
 * Where RFC 9110 sets a range aside and `send` does not: on HEAD (14.2), under If-Range, which our weak
 * validators cannot satisfy (13.1.5), and for a suffix that is longer than the file (14.1.2).
 */
function wantsWholeFile({ method, headers }: IncomingMessage, size: number): boolean {
  const suffixes = Array.from(headers.range?.matchAll(/[=,]\s*-(\d+)/g) ?? [], ([, bytes]) => Number(bytes));
  return method === "HEAD" || "if-range" in headers || suffixes.some((bytes) => bytes > size);
}

function refuse(response: ServerResponse, status: number, headers?: OutgoingHttpHeaders): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  // Those that are set describe the file, and would have the refusal kept for a year.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...headers, "Content-Length": 0 }).end();
}
