// The entry of the worker that exports clips. A game that is not listed here is exported on the page.
import { serveExports } from "./engine/clips/export/serve-exports.ts";

serveExports({
  tanks: async () => {
    await import("./games/tanks/later-modes.ts");
    return {
      simulation: (await import("./games/tanks/recording.ts")).tankRecording,
      presentation: (await import("./games/tanks/presentation.ts")).tankPresentation,
    };
  },
  defence: async () => ({
    simulation: (await import("./games/defence/recording.ts")).defenceRecording,
    presentation: (await import("./games/defence/presentation.ts")).defencePresentation,
  }),
});
