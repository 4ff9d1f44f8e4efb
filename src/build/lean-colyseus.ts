import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

/** msgpackr finds out by trying whether it may compile code, and the page's policy would report that. */
const TRIAL = "new Function('')";

/** Builds colyseus.js from its ES modules, whose unused parts can be left out, and keeps it from using eval. */
export const leanColyseus: Plugin = {
  name: "lean-colyseus",
  apply: "build",
  enforce: "pre",
  resolveId: {
    filter: { id: /^colyseus\.js$/ },
    // The package gives browsers its CommonJS build, and Node the other.
    handler: (id) => fileURLToPath(import.meta.resolve(id)),
  },
  transform: {
    filter: { id: /@colyseus[\\/]msgpackr[\\/]unpack\.js$/ },
    handler(code) {
      if (!code.includes(TRIAL))
        this.error("msgpackr no longer tries eval in the way that the build expects.");
      return { code: code.replace(TRIAL, "throw 0"), map: null };
    },
  },
};
