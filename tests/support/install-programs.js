// Each test would install what it lacks, while both cores wait. `npm test` runs this beside the tests that need none of it.
// It is plain JavaScript because Node loads it with no build step.
import process from "node:process";
import which from "which";
import { installByApt } from "./apt.js";
import { findChromium } from "./find-chromium.js";

const has = (program) => which.sync(program, { nothrow: true });
const missing = [
  !findChromium() && "chromium",
  !has("ffprobe") && "ffmpeg",
  !has("redis-server") && "redis-tools",
].filter(Boolean);

try {
  if (missing.length > 0) installByApt(missing.join(" "));
} catch (error) {
  process.stderr.write(`Each test will try again to install what it needs: ${error.message}\n`);
}
