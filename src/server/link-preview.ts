// What a chat app shows for a link. It runs no script, and many fetch a picture only by its whole address.
import type { IncomingMessage } from "node:http";
import { readRoomCode } from "../engine/net/room-code.ts";
import { forwardedBy } from "./online/visitor.ts";
import type { FillInPage } from "./static-files.ts";

const PICTURE = { file: "link-picture.jpg", width: "1200", height: "630" };
const ABOUT = {
  title: "Brick & Steel",
  description: "A voxel tank battle in your browser. Guard the base, alone or with friends.",
};
/** The same for every code, so that it says nothing of any room. */
const INVITATION = {
  title: "Join my game of Brick & Steel",
  description:
    "Open the link and take a seat. It plays in your browser, with no account and nothing to install.",
};
const BUILT_TAGS = /(?:<meta property="og:[^>]*>\s*)+/;

/** Puts tags that fit the request in the place of those that the page was built with. */
export function linkPreview(trustsProxy: boolean): FillInPage {
  return (html, request) => {
    const page = addressOf(request, trustsProxy);
    if (!page) return html;
    const { title, description } = readRoomCode(page.searchParams.get("room") ?? "") ? INVITATION : ABOUT;
    const tags = Object.entries({
      title,
      description,
      image: new URL(PICTURE.file, page).href,
      "image:width": PICTURE.width,
      "image:height": PICTURE.height,
    }).map(([name, content]) => `<meta property="og:${name}" content="${escaped(content)}" />`);
    return html.replace(BUILT_TAGS, () => tags.join(""));
  };
}

/** As it was in the visitor's address bar. */
function addressOf({ headers, url = "" }: IncomingMessage, trustsProxy: boolean): URL | undefined {
  const forwarded = forwardedBy(headers, trustsProxy);
  const scheme = forwarded("x-forwarded-proto") === "https" ? "https" : "http";
  const host = forwarded("x-forwarded-host") ?? headers.host ?? "";
  const path = `${forwarded("x-forwarded-prefix")?.replace(/\/$/, "") ?? ""}${url}`;
  const address = `${scheme}://${host}${path}`;
  const isPlain = /^[\w.:[\]-]+$/.test(host) && path.startsWith("/");
  return isPlain && URL.canParse(address) ? new URL(address) : undefined;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}
