import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vitest/config";

/** Vite's list of licences covers scripts, and misses a font that only a style sheet names. */
const fontLicence: Plugin = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync("node_modules/@fontsource/press-start-2p/LICENSE");
    this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
  },
};

/** `vite build` writes the site; `vite build --ssr` writes the command and the headless entry. */
export default defineConfig(({ isSsrBuild }) => ({
  base: "./",
  plugins: isSsrBuild ? [] : [fontLicence],
  build: isSsrBuild
    ? {
        outDir: "lib",
        // The declarations in lib/types come from a separate, slower step.
        emptyOutDir: false,
        copyPublicDir: false,
        license: { fileName: "licences.md" },
        rolldownOptions: {
          input: { sim: "src/sim.ts", cli: "src/node/cli.ts" },
          output: { chunkFileNames: "shared/[name].js" },
        },
      }
    : {
        chunkSizeWarningLimit: 900,
        license: { fileName: "licences.md" },
        // All that the first screen needs comes in one request.
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: "game", tags: ["$initial"] }] } } },
      },
  // Built in, so that a browser can import the headless entry as it is.
  ssr: { noExternal: ["valibot"] },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000 },
}));
