import { type Stage, StageError } from "../stages/stage.ts";

export type FormatName = "text" | "feichao" | "cattle" | "integers" | "nes";

export interface Reading {
  readonly stage: Stage;
  readonly format: FormatName;
  /** What the file asks for and the game cannot honour, in words. */
  readonly notes: string[];
}

/** One stage of a file, not read yet, so that a fault in it spares the file's other stages. */
export type Part = () => Reading;

/** Refuses one file, for a cause that has no line. */
export class FileError extends Error {
  override readonly name = "FileError";
}

/** An error at an offset into a text whose lines end in LF. */
export function faultAt(text: string, offset: number, cause: string): StageError {
  const lines = text.slice(0, offset).split("\n");
  return new StageError(lines.length, cause, (lines.at(-1)?.length ?? 0) + 1);
}

/** Blanks a text where cutting it would move the lines and columns of what follows. */
export function blank(text: string): string {
  return text.replace(/[^\n]+/g, ({ length }) => " ".repeat(length));
}
