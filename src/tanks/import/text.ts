// Stage text: one stage, or several one after another.
import { StageError } from "../stages/stage.ts";
import { parseStage, requireStageLength } from "../stages/stage-text.ts";
import { requireStageCount } from "./limits.ts";
import type { Part } from "./reading.ts";
import { isSymbolRow } from "./sniff.ts";

const NAME = /^[\s"]*name\s*[:=]/i;
const ENEMIES = /^[\s"]*enemies\b/i;

export function textParts(text: string): Part[] {
  const lines = text.split("\n");
  const starts = startsOfStages(lines);
  return starts.map((start, index) => () => {
    const own = lines.slice(start, starts[index + 1]).join("\n");
    try {
      requireStageLength(own);
      return { stage: parseStage(withoutQuotes(own)), format: "text", notes: [] };
    } catch (error) {
      throw error instanceof StageError
        ? new StageError(start + error.line, error.cause, error.column)
        : error;
    }
  });
}

/** Each name after the first starts a stage, which also takes the title and keys that stand above it. */
function startsOfStages(lines: readonly string[]): number[] {
  const starts = [0];
  let [named, hasEnemies, end] = [false, false, 0];
  for (const [index, line] of lines.entries()) {
    if (NAME.test(line)) {
      if (named) {
        requireStageCount(starts.push(end));
        hasEnemies = lines.slice(end, index).some((above) => ENEMIES.test(above));
      }
      [named, end] = [true, index + 1];
    } else if (ENEMIES.test(line)) {
      if (!hasEnemies) [hasEnemies, end] = [true, index + 1];
    } else if (isSymbolRow(line)) end = index + 1;
  }
  return starts;
}

/** A spreadsheet may quote every cell. Spaces take the quotes' places, which keeps the columns. */
export function withoutQuotes(text: string): string {
  return text.replace(/^".*/gm, (line) =>
    line.replace(/"((?:[^"]|"")*)"/g, (_, cell: string) => ` ${cell.replaceAll('""', '"')} `),
  );
}
