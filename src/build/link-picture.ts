import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** For chat apps, which the page's `og:image` sends here. Neither the page nor its service worker fetches it. */
export const linkPicture: Plugin = {
  name: "link-picture",
  apply: "build",
  generateBundle() {
    const source = readFileSync("assets/link-picture.jpg");
    this.emitFile({ type: "asset", fileName: "link-picture.jpg", source });
  },
};
