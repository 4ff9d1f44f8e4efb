import { build } from "vite";

/** Stages and maps come through `import.meta.glob`, so Vite must bundle whatever plays them. */
export async function bundled(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true },
    // As in the built package: V8 builds a `const` into the code that reads it, but not a `var`.
    build: { ssr: entry, write: false, rolldownOptions: { output: { topLevelVar: false } } },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}
