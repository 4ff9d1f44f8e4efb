// To install from git, npm runs `npm install` in a clone and then packs it, and each step runs `prepare`.
// This succeeds in the first step only, whose build would be thrown away. In any doubt it fails, and the game is built.
import { realpathSync } from "node:fs";
import process from "node:process";

const { _PACOTE_NO_PREPARE_: clonesBeingInstalled, npm_config_local_prefix: project } = process.env;
const isFirstStep = clonesBeingInstalled && project && realpathSync(project) === realpathSync(".");
process.exitCode = isFirstStep ? 0 : 1;
