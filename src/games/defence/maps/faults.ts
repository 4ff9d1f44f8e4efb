import { ReadError } from "../../../engine/core/read-error.ts";
import type { LinkFault } from "../../../engine/core/link-fault.ts";
import { LimitError } from "../../../engine/files/faults.ts";
import type { FieldFault } from "../../../engine/files/fields.ts";

/** A `field` is a path such as `routes[0][1]`, with list items counted from 0. */
export type MapFault =
  | FieldFault
  | LinkFault
  | { readonly kind: "packTooLarge"; readonly megabytes: number }
  | { readonly kind: "tooManyMaps"; readonly most: number }
  | { readonly kind: "notUtf8" | "jsonEnds" | "jsonTooDeep" }
  | { readonly kind: "notJson"; readonly found: string; readonly line: number; readonly column: number }
  | { readonly kind: "tooLarge"; readonly kilobytes: number }
  | { readonly kind: "unknownField" | "repeatedWaypoint"; readonly field: string }
  | { readonly kind: "tooNear"; readonly field: string; readonly units: number; readonly other: string }
  | {
      readonly kind: "underBase" | "underLandmark" | "underFeature";
      readonly field: string;
      readonly other: string;
    }
  | { readonly kind: "noRoute"; readonly field: string; readonly routes: number }
  | {
      readonly kind: "tooManyEnemies";
      readonly field: string;
      readonly found: number;
      readonly most: number;
    };

export class MapReadError extends ReadError<MapFault> {
  override readonly name = "MapReadError";
}

export class MapLimitError extends LimitError<MapFault> {}
