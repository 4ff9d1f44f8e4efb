export const settingsPage = {
  data: {
    title: "Your data",
    note: "Settings, records, games under way, replays, stages and sounds, in one file.",
    export: "Export",
    import: "Import",
    atRisk:
      "This browser has not promised to keep your data. Safari, for one, clears it after 7 days without a visit. Export it to have a copy.",
    importing: (done: number, total: number) => `Importing: ${done} of ${total}…`,
    imported: "Your data has been imported. Better records that were already here are kept.",
    importedUnsaved:
      "Your data has been imported, but this browser could not store all of it. Keep the file.",
    withoutReplays: "The browser would not give up the replays, so the file has all but those.",
    skipped: (items: string) => `Some of it could not be read, and was left out: ${items}`,
  },
  rebinding: {
    title: "Controls",
    reset: "Reset controls",
    reallyReset: "Really reset?",
    modifier: "Ctrl, Alt and Command belong to the browser. Press another key.",
    key: "Key",
    otherKey: "Other key",
    pad: "Gamepad",
    none: "none",
    note: "Pick one, then press its new key or button. Delete clears it, and Esc or a gamepad's B keeps it. To use B itself, hold it. The left stick always steers.",
    press: "Press…",
    unbound: "Has no key",
    clash: (other: string) => `Also used for: ${other}`,
  },
};
