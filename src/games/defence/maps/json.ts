// A map's text as untyped data. A title, a code fence, comments, trailing commas and the case of keys are forgiven.
import { parse, visit } from "jsonc-parser";
import { describeValue } from "../../../engine/core/describe-value.ts";
import { jsonIn } from "../../../engine/files/json-start.ts";
import { MapReadError } from "./faults.ts";

/** Far more than a map needs, and well within the stack of a parser that recurses. */
const MOST_DEPTH = 500;
const OPTIONS = { allowTrailingComma: true };

export function parseMapJson(text: string): unknown {
  if (text.includes("\0")) throw new MapReadError({ kind: "notUtf8" });
  const brace = text.length - (jsonIn(text) || text.replace(/^[^{]*/, "")).length;
  // A list of maps starts at its bracket.
  const title = text.slice(0, brace).trimEnd();
  const start = title.endsWith("[") ? title.length - 1 : brace;
  // Blanked, not cut, so that the positions in an error are still the file's.
  const json = (text.slice(0, start).replace(/[^\r\n]/g, " ") + text.slice(start))
    .replaceAll("\u00a0", " ")
    .replace(/```\s*$/, "");
  throwFirstFault(json);
  return withLowerCaseKeys(parse(json, [], OPTIONS));
}

function withLowerCaseKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withLowerCaseKeys);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.trim().toLowerCase(), withLowerCaseKeys(item)]),
  );
}

function throwFirstFault(json: string): void {
  let depth = 0;
  const enter = (): void => {
    if (++depth > MOST_DEPTH) throw new MapReadError({ kind: "jsonTooDeep" });
  };
  const leave = (): void => {
    depth--;
  };
  const onError = (_: unknown, offset: number, length: number, line: number, column: number): void => {
    if (length === 0) throw new MapReadError({ kind: "jsonEnds" });
    const found = describeValue(json.slice(offset, offset + length));
    throw new MapReadError({ kind: "notJson", found, line: line + 1, column: column + 1 });
  };
  visit(
    json,
    { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
    OPTIONS,
  );
}
