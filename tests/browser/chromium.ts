import { execSync } from "node:child_process";
import { installByApt } from "../support/apt.js";
import { findChromium } from "../support/find-chromium.js";

function install() {
  if (!installByApt("chromium")) execSync("npx playwright install chromium", { stdio: "inherit" });
  return findChromium();
}

/**
 * The first two are pages of the address bar, which each new window would load at the cost of most of a second.
 * The third starts a process for each new window, which is closed unused.
 * This list takes the place of Playwright's own, so the rest are those of its features that matter here.
 */
const DISABLED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  ...[
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
  ],
  ...["DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding", "SuppressFullscreenFromUnfocusedView"],
];

export const launchOptions = {
  executablePath: findChromium() ?? install(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    `--disable-features=${DISABLED_FEATURES}`,
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};
