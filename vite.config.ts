import { defineConfig } from "vitest/config";
import { BUILD_TARGET } from "./src/build/browsers.ts";
import { devRooms } from "./src/build/dev-rooms.ts";
import { fastImports } from "./src/build/fast-imports.ts";
import { chineseFont, fontLicences, latinFont } from "./src/build/fonts.ts";
import { gameVersion } from "./src/build/game-version.ts";
import { appIcons } from "./src/build/icons.ts";
import { leanColyseus } from "./src/build/lean-colyseus.ts";
import { leanShaders } from "./src/build/lean-shaders.ts";
import { leanThree } from "./src/build/lean-three.ts";
import { linkPicture } from "./src/build/link-picture.ts";
import { contentSecurityPolicy } from "./src/build/policy.ts";
import { SlowestFirst } from "./src/build/test-order.ts";
import { webApp } from "./src/build/web-app.ts";

const CHINESE = /words[\\/]zh[\\/]|chinese-font/;
/** These run with a DOM and the browser's storage. */
const SHELL_TESTS = "tests/{shell,released}/**/*.test.ts";
/** Only a hang should reach it. On a busy disk, even deleting a test's folder can outlast Vitest's default. */
const HANG_LIMIT_MS = 120_000;

/** `vite build` writes the site; `vite build --ssr` writes the command and the headless entry. */
export default defineConfig(({ isSsrBuild }) => ({
  base: "./",
  define: { BUILT_GAME_VERSION: JSON.stringify(gameVersion()) },
  plugins: isSsrBuild
    ? []
    : [
        latinFont,
        chineseFont,
        fontLicences,
        leanThree,
        leanColyseus,
        leanShaders,
        contentSecurityPolicy,
        appIcons,
        linkPicture,
        webApp(),
        fastImports,
        devRooms,
      ],
  // The worker that exports clips is a build of its own, and loads its games and encoders on demand.
  worker: {
    format: "es",
    plugins: () => [leanThree, leanShaders],
    // Safari runs a worker's entry again when a chunk imports it, so the entry holds nothing that others need.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: "exporter", tags: ["$initial"], test: (id) => !id.endsWith("clip-worker.ts") }],
        },
      },
    },
  },
  build: isSsrBuild
    ? {
        outDir: "lib",
        // The declarations in lib/types come from a separate, slower step.
        emptyOutDir: false,
        copyPublicDir: false,
        license: { fileName: "licences.md" },
        rolldownOptions: {
          input: { sim: "src/sim.ts", cli: "src/cli.ts" },
          // V8 builds a `const` into the code that reads it, but not the `var` that Vite would make of it.
          output: { chunkFileNames: "shared/[name].js", topLevelVar: false },
        },
      }
    : {
        target: BUILD_TARGET,
        // The page links to no module ahead of time, so there is nothing to fill in for.
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 1000,
        license: { fileName: "licences.md" },
        // All that the first screen needs comes in one request, and so does all of Chinese.
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [
                { name: "game", tags: ["$initial"] },
                { name: "chinese", test: CHINESE },
              ],
            },
          },
        },
      },
  // Built in, so that a browser can import the headless entry as it is, and the command installs little.
  ssr: {
    noExternal: ["valibot", "@zip.js/zip.js", "jsonc-parser", "@exodus/bytes", "fflate", "@rgrove/parse-xml"],
  },
  test: {
    testTimeout: HANG_LIMIT_MS,
    hookTimeout: HANG_LIMIT_MS,
    expect: { poll: { timeout: HANG_LIMIT_MS } },
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: "100%",
    // Files share a worker's modules, so a test that changes a global must put it back.
    isolate: false,
    setupFiles: ["src/games/tanks/later-modes.ts"],
    sequence: { sequencer: SlowestFirst },
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/**/*.test.ts"], exclude: [SHELL_TESTS] } },
      {
        extends: true,
        test: { name: "shell", include: [SHELL_TESTS], setupFiles: "tests/shell/harness/setup.ts" },
      },
    ],
  },
}));
