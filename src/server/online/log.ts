/** Says where a fault arose, but not its message, which could quote a name, a token or a code. */
export function logFault(what: string, fault: unknown): void {
  const places = fault instanceof Error ? (fault.stack?.split(fault.message || "\0").at(-1) ?? "") : "";
  const lines = places.split("\n").filter((line) => line.startsWith("    at "));
  const kind = fault instanceof Error ? ` (${fault.name})` : "";
  console.error([`brick-and-steel: ${what}${kind}.`, ...lines].join("\n"));
}

const ignore = (): void => undefined;

/** Colyseus's lines hold codes, and anyone could fill a disk with them. Faults that matter also reach our code. */
export const SILENT_LOGGER = { debug: ignore, error: ignore, info: ignore, trace: ignore, warn: ignore };
