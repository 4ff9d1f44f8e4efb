import type { LinkFault } from "../../../../engine/core/link-fault.ts";
import type { Wording } from "../../../../engine/words/wording.ts";
import type { StageFault, TextPosition } from "../../stages/faults.ts";

export function atPosition({ line, column }: TextPosition, cause: string): string {
  return column === undefined ? `Line ${line}: ${cause}` : `Line ${line}, column ${column}: ${cause}`;
}

export const stageFaults: Wording<StageFault> = {
  tooLong: ({ found, most }) => `the text is ${found} characters long; a stage may have ${most}.`,
  moreAfter: ({ rows }) => `there is more after the stage's ${rows} rows.`,
  endsEarly: ({ found, wanted }) => `the stage ends after ${found} rows; it needs ${wanted}.`,
  unknownSymbol: ({ found, known }) => `unknown symbol ${found}; use one of ${known.join(" ")}`,
  rowLength: ({ found, wanted }) => `the row has ${found} symbols; it needs ${wanted}.`,
  notEnemies: ({ found, known }) => `${found} is not a count and one of ${known.join(", ")}.`,
  enemyTotal: ({ found, wanted }) => `the enemies add up to ${found}; a stage has ${wanted}.`,
};

export const linkFaults: Wording<LinkFault> = {
  linkTooLong: "It is too long to hold a stage.",
  linkDamaged: "It is cut short or damaged.",
};
