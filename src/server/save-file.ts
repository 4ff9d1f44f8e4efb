import { constants } from "node:fs";
import { access, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";

/** Asked before the work whose result would be lost. `source` is a file that the result must not replace. */
export async function requireRoomFor(path: string, source: string): Promise<void> {
  if (path === "") throw new Error("The file to save needs a name.");
  const target = await targetOf(path);
  if (target === (await targetOf(source))) throw new Error(`Saving as ${path} would replace ${source}.`);
  const existing = await stat(target).catch(() => undefined);
  if (existing?.isFile() === false || /[/\\]$/.test(path))
    throw new Error(`${path} is not a file. If it is a folder, name a file in it.`);
  const folder = dirname(target);
  if (!(await stat(folder).catch(() => undefined))?.isDirectory())
    throw new Error(`${path} cannot be saved: there is no folder ${folder}.`);
  for (const each of existing ? [folder, target] : [folder]) {
    await access(each, constants.W_OK).catch((cause: unknown) => {
      throw new Error(`${path} cannot be saved: ${each} is read-only.`, { cause });
    });
  }
}

/** A file of that name stays whole until the new one is. */
export async function saveFile(path: string, bytes: Uint8Array): Promise<void> {
  const target = await targetOf(path);
  const partial = `${target}.${process.pid}.part`;
  try {
    await writeFile(partial, bytes);
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

function targetOf(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}
