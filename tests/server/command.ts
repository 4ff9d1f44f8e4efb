import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const { bin, version } = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
export const CLI = inPackage(bin["brick-and-steel"]);

export function run(...args) {
  // The limit only ends a command that serves when it should have stopped.
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    timeout: 60_000,
  });
  return { status, stdout, stderr };
}

export function saved(name, content) {
  const folder = emptyFolder();
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^brick-and-steel: .+\n$/);
  expect(stderr).toContain(cause);
}

/** Starts a server outside the package, and returns the address that it prints. */
export async function startServer(command, ...args) {
  const child = spawn(command, args, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  for await (const line of createInterface(child.stdout)) return new URL(/http:\S+/.exec(line));
  throw new Error("The command ended without an address.");
}

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "brick-and-steel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
