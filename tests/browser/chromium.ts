import { execSync } from "node:child_process";
import { chromium } from "@playwright/test";
import which from "which";
import { installByApt } from "./apt.ts";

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

function find() {
  return USUAL_PLACES.map((place) => which.sync(place, { nothrow: true })).find(Boolean);
}

function install() {
  if (!installByApt("chromium")) execSync("npx playwright install chromium", { stdio: "inherit" });
  return find();
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM ? which.sync(process.env.CHROMIUM) : (find() ?? install()),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};
