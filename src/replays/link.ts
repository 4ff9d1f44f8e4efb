import { requireReplaySize } from "./file.ts";

const KEY = "replay";

/** The part of an address from `#` on, holding a replay file in base64url. No server sees it. */
export async function fragmentOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${KEY}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The replay file in a fragment, if it names one. */
export function fileInFragment(fragment: string): Blob | undefined {
  const text = new URLSearchParams(fragment.slice(1)).get(KEY);
  if (text === null) return undefined;
  requireReplaySize((text.length * 3) / 4);
  // Mail wraps long links, and chat adds stops and brackets.
  const letters = text
    .replace(/[^\w-]/g, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  // One letter left over is no byte. Without it, the file's reader can say what is wrong.
  const bytes = atob(letters.length % 4 === 1 ? letters.slice(0, -1) : letters);
  return new Blob([Uint8Array.from(bytes, (letter) => letter.charCodeAt(0))]);
}
