import { stat } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { describeValue } from "../engine/core/describe-value.ts";

const EXAMPLE = "export default (snapshot, seat) => ({ fire: true })";

/** Runs a module, with all the rights of this process, and returns the function that is its default export. */
export async function loadBot(path: string): Promise<unknown> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) throw new Error(`There is no file ${path}.`);
  muteModuleTypeWarnings();
  const { default: bot } = (await import(/* @vite-ignore */ pathToFileURL(path).href).catch(
    (cause: unknown) => {
      throw new Error(`${path} cannot be loaded: ${causeOf(cause)}`, { cause });
    },
  )) as { readonly default?: unknown };
  if (typeof bot === "function") return bot;
  // Node gives an empty object for a script that exports nothing.
  const isMissing = bot === undefined || (typeof bot === "object" && bot && Object.keys(bot).length === 0);
  const found = isMissing ? "has no default export" : `exports ${describeValue(bot)} by default`;
  throw new TypeError(`${path} ${found}. It needs a function, such as: ${EXAMPLE}`);
}

/** Node spends four lines on a `.js` module in a folder whose package.json names no type, as most bots' do. */
function muteModuleTypeWarnings(): void {
  const printers = process.listeners("warning");
  process.removeAllListeners("warning").on("warning", (warning) => {
    if (!warning.message.includes('"type": "module"')) for (const print of printers) print(warning);
  });
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return `it threw ${describeValue(error)}.`;
  const isTakenForScript =
    error instanceof SyntaxError && /token 'export'|outside a module/.test(error.message);
  return `${error.name}: ${error.message}${isTakenForScript ? ". Give it a name that ends in .mjs." : ""}`;
}
