import { defineConfig } from "vitest/config";

/** `vite build` writes the site; `vite build --ssr` writes the command and the headless entry. */
export default defineConfig(({ isSsrBuild }) => ({
  base: "./",
  build: isSsrBuild
    ? {
        outDir: "lib",
        // The declarations in lib/types come from a separate, slower step.
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: {
          input: { sim: "src/sim.ts", cli: "src/node/cli.ts" },
          output: { chunkFileNames: "shared/[name].js" },
        },
      }
    : { chunkSizeWarningLimit: 800, license: { fileName: "licences.md" } },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000 },
}));
