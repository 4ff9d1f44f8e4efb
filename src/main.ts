import { h, render } from "preact";
import { readAddress } from "./app/address.ts";
import { App } from "./app/app.ts";
import { DefenceSaves } from "./app/defence/saves.ts";
import { openFiles, startMap } from "./app/doors.ts";
import { Notices } from "./app/notices.ts";
import { openSettings } from "./app/settings.ts";
import { Shelf } from "./app/shelf.ts";
import { handleKey } from "./app/shortcuts.ts";
import { Buttons } from "./platform/buttons.ts";
import { watchDevices } from "./platform/devices.ts";
import { watchDrops } from "./platform/files.ts";
import { Speaker } from "./platform/sound/speaker.ts";
import { Theatre } from "./platform/theatre.ts";
import { FONT_FAMILY } from "./render/lettering.ts";
import { createRenderer } from "./render/renderer.ts";
import { NoWebGl } from "./ui/no-webgl.tsx";
import { Root } from "./ui/root.tsx";
import "./ui/styles/index.css";

const canvas = document.body.appendChild(document.createElement("canvas"));
const overlay = document.body.appendChild(document.createElement("main"));
const address = readAddress(location.search);
const renderer = createRenderer(canvas, address.quality ?? "auto");

if (renderer) {
  // The HUD is painted only when it changes, so its font must be there first.
  await Promise.allSettled([document.fonts.load(`8px ${FONT_FAMILY}`)]);

  const notices = new Notices();
  if (address.notices.length > 0) notices.add(address.notices.join(" "));
  const settings = openSettings(address, () =>
    notices.add("This browser will not let the game save your settings."),
  );
  const speaker = new Speaker();
  const buttons = new Buttons();
  const app = new App({
    theatre: new Theatre(renderer, speaker),
    speaker,
    buttons,
    settings,
    notices,
    shelf: new Shelf(() => notices.add("This browser will not let the game keep replays.")),
    defenceSaves: new DefenceSaves(notices),
    address,
  });

  watchDevices(canvas, buttons, {
    onKey: (code, repeat) => handleKey(app, code, repeat),
    onLeave: () => app.pause(),
  });
  watchDrops((files) => openFiles(app, files));
  addEventListener("hashchange", () => app.cinema.openLink());
  if (address.game === "defence") startMap(app, address.stage ?? 1);
  app.cinema.openLink();
  canvas.addEventListener("webglcontextlost", () => app.pause());
  Object.assign(window, { brickAndSteel: { snapshot: () => app.snapshot() } });
  render(h(Root, { app }), overlay);
} else {
  render(h(NoWebGl, {}), overlay);
}
