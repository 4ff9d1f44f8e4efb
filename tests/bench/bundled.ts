import { build } from "vite";

/** Stages and maps come through `import.meta.glob`, so Vite must bundle whatever plays them. */
export async function bundled(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true },
    build: { ssr: entry, write: false },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}
