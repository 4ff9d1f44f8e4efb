import { type Cell, GRID } from "../sim/field.ts";
import { TERRAIN_BY_SYMBOL } from "../sim/symbols.ts";
import { ARCADE_KINDS, type EnemyRun, type Stage, StageError } from "./stage.ts";

/** A stage takes about 800 characters, or twice that with separators. */
export const MAX_STAGE_LENGTH = 65_536;
const ENEMIES_PER_STAGE = 20;

const HEADER = /^([a-z][\w -]*):(.*)$/i;
/** Editors and spreadsheets put these between or after symbols. They carry no meaning. */
const SEPARATOR = /[\s,;]/;

/** Reads stage text. Throws a `StageError` that names the line and the cause. */
export function parseStage(text: string): Stage {
  if (text.length > MAX_STAGE_LENGTH) {
    throw new StageError(
      1,
      `the text is ${text.length} characters long; a stage may have ${MAX_STAGE_LENGTH}.`,
    );
  }

  const header: { name: string; enemies?: EnemyRun[] } = { name: "" };
  const rows: Cell[][] = [];
  let lastLine = 1;

  text.split(/\r\n|\r|\n/).forEach((content, index) => {
    const symbols = Array.from(content).filter((symbol) => !SEPARATOR.test(symbol));
    if (symbols.length === 0) return;
    const line = (lastLine = index + 1);

    const [, key = "", value = ""] = HEADER.exec(content.trim()) ?? [];
    const field = key.trim().toLowerCase();
    if (field === "name") header.name = value.trim();
    else if (field === "enemies") header.enemies = readEnemies(value, line);
    else if (rows.length === GRID)
      throw new StageError(line, `there is more after the stage's ${GRID} rows.`);
    // Anything else above the first row is a title, or a key from a later version.
    else if (rows.length > 0 || (!key && looksLikeRow(content, symbols))) rows.push(readRow(content, line));
  });

  if (rows.length < GRID)
    throw new StageError(lastLine, `the stage ends after ${rows.length} rows; it needs ${GRID}.`);
  return { ...header, cells: rows.flat() };
}

/** Tells a first row, even a mistyped one, from a title. */
function looksLikeRow(content: string, symbols: readonly string[]): boolean {
  const known = symbols.filter((symbol) => TERRAIN_BY_SYMBOL.has(symbol)).length;
  if (known === symbols.length) return known > GRID / 2;
  const hasWords = /\s/.test(content.trim()) && /[\p{L}\d]{2}/u.test(content);
  return !hasWords && (known > GRID / 2 || (symbols.length === GRID && known > 2));
}

function readRow(content: string, line: number): Cell[] {
  const row: Cell[] = [];
  Array.from(content).forEach((symbol, index) => {
    if (SEPARATOR.test(symbol)) return;
    const cell = TERRAIN_BY_SYMBOL.get(symbol);
    if (cell === undefined) {
      const known = [...TERRAIN_BY_SYMBOL.keys()].join(" ");
      throw new StageError(line, `unknown symbol ${JSON.stringify(symbol)}; use one of ${known}`, index + 1);
    }
    row.push(cell);
  });
  if (row.length !== GRID) throw new StageError(line, `the row has ${row.length} symbols; it needs ${GRID}.`);
  return row;
}

function readEnemies(list: string, line: number): EnemyRun[] {
  const parts = list.split(/[,;\t]/).map((part) => part.trim());
  const runs = parts.filter(Boolean).map((part) => {
    const [, count, name] = /^(\d+)[\s*x]*([a-z]+)$/.exec(part.toLowerCase()) ?? [];
    const kind = ARCADE_KINDS.find((known) => known === (name === "armor" ? "armour" : name));
    if (!kind)
      throw new StageError(
        line,
        `${JSON.stringify(part)} is not a count and one of ${ARCADE_KINDS.join(", ")}.`,
      );
    return { count: Number(count), kind };
  });
  const total = runs.reduce((sum, run) => sum + run.count, 0);
  if (total !== ENEMIES_PER_STAGE) {
    throw new StageError(line, `the enemies add up to ${total}; a stage has ${ENEMIES_PER_STAGE}.`);
  }
  return runs;
}
