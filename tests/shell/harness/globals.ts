// The app reads `document` and the like as globals, so they are those of one window at a time.
// Blobs, streams and typed arrays stay Node's own.
import { createWindow } from "./window.ts";

const VALUES = `window document location navigator history innerWidth innerHeight devicePixelRatio isSecureContext
  Node Element HTMLElement HTMLInputElement HTMLButtonElement ResizeObserver Event CustomEvent
  AbortController ClipboardItem sessionStorage`;
const FUNCTIONS = `addEventListener removeEventListener dispatchEvent matchMedia reportError
  requestAnimationFrame cancelAnimationFrame`;

const blank = createWindow();

/** Without a window, they are those of a blank page. */
export function useGlobalsOf(window = blank) {
  const define = (name, value) =>
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  for (const name of VALUES.split(/\s+/)) define(name, window[name]);
  for (const name of FUNCTIONS.split(/\s+/)) define(name, window[name].bind(window));
}

useGlobalsOf();
