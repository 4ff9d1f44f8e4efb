import { defineWords } from "../../../engine/words/language.ts";
import { inWords } from "../../../engine/words/wording.ts";
import { MapLimitError, MapReadError } from "../maps/faults.ts";
import * as english from "./en/faults.ts";

const words = defineWords(english, () => import("./zh/faults.ts"));

/** Why a map was refused, in the language in use. Undefined for any other error. */
export function explainMapError(error: unknown): string | undefined {
  return error instanceof MapReadError || error instanceof MapLimitError
    ? inWords(words.mapFaults, error.fault)
    : undefined;
}
