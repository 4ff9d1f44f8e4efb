import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const LATIN = "node_modules/@fontsource/press-start-2p";
const CHINESE = "node_modules/@fontsource/fusion-pixel-12px-proportional-sc";
/** Every folder of Chinese words, whoever they belong to. */
const CHINESE_WORDS = /words[\\/]zh[\\/.]/;
const CACHE = "node_modules/.cache";

/**
 * The package's woff2 is mostly hinting, which square dots do not need. Its woff has the same letters without
 * any, and is under half the size once it is packed as woff2.
 */
export const latinFont: Plugin = {
  name: "latin-font",
  apply: (_, { mode }) => mode !== "test",
  async config() {
    const unhinted = readFileSync(`${LATIN}/files/press-start-2p-latin-400-normal.woff`);
    const everyCharacter = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).join("");
    const replacement = await writeSubset("latin.woff2", unhinted, everyCharacter);
    // An address in CSS is resolved by aliases only.
    return { resolve: { alias: [{ find: /^virtual-latin-font/, replacement }] } };
  },
};

/** Cuts the Chinese font down to the characters in use, which leaves about a twentieth of it. */
export const chineseFont: Plugin = {
  name: "chinese-font",
  async resolveId(id) {
    if (id !== "virtual:chinese-font") return undefined;
    const words = readdirSync("src", { recursive: true, encoding: "utf8" })
      .filter((path) => CHINESE_WORDS.test(path))
      .map((path) => readFileSync(`src/${path}`, "utf8"));
    const whole = readFileSync(`${CHINESE}/files/fusion-pixel-12px-proportional-sc-latin-400-normal.woff2`);
    // Dates and lists are worded by the browser.
    const characters = `${words.join("")}年月日或`.replace(/\p{ASCII}/gu, "");
    return this.resolve(await writeSubset("hanzi.woff2", whole, characters));
  },
};

async function writeSubset(name: string, font: Buffer, characters: string): Promise<string> {
  const path = resolve(CACHE, name);
  const subset = await subsetFont(font, characters, { targetFormat: "woff2" });
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(path, subset);
  return path;
}

/** Vite's list of licences covers scripts, and misses fonts. */
export const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    const source = [LATIN, CHINESE].map((font) => readFileSync(`${font}/LICENSE`, "utf8")).join("\n\n");
    this.emitFile({ type: "asset", fileName: "font-licences.txt", source });
  },
};
