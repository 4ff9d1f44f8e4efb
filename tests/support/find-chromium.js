import process from "node:process";
import { chromium } from "@playwright/test";
import which from "which";

const USUAL_PLACES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].map(
    (folder) => `${process.env[folder]}\\Google\\Chrome\\Application\\chrome.exe`,
  ),
  chromium.executablePath(),
];

export function findChromium() {
  if (process.env.CHROMIUM) return which.sync(process.env.CHROMIUM);
  return USUAL_PLACES.map((place) => which.sync(place, { nothrow: true })).find(Boolean);
}
