import { ReadError } from "../../../engine/core/read-error.ts";
import type { LinkFault } from "../../../engine/core/link-fault.ts";

/** Both count from 1. */
export interface TextPosition {
  readonly line: number;
  readonly column?: number;
}

/** Where `found` is text, it is already in quotes and cut short. */
export type StageFault =
  | { readonly kind: "tooLong"; readonly found: number; readonly most: number }
  | { readonly kind: "moreAfter"; readonly rows: number }
  | {
      readonly kind: "endsEarly" | "rowLength" | "enemyTotal";
      readonly found: number;
      readonly wanted: number;
    }
  | {
      readonly kind: "unknownSymbol" | "notEnemies";
      readonly found: string;
      readonly known: readonly string[];
    };

export class StageTextError extends ReadError<StageFault> {
  override readonly name = "StageTextError";
  readonly position: TextPosition;

  constructor(fault: StageFault, position: TextPosition) {
    super(fault);
    this.position = position;
  }
}

export class StageLinkError extends ReadError<LinkFault> {
  override readonly name = "StageLinkError";
}
