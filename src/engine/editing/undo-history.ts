export const MOST_UNDOS = 200;
/** In characters. The history is stored at each step, and shares about 5 million with all other saves. */
export const LONGEST_HISTORY = 400_000;

/** Versions of a level's text, with the one that is shown. */
export interface UndoHistory {
  readonly versions: readonly string[];
  readonly at: number;
}

export function currentVersion({ versions, at }: UndoHistory): string {
  return versions[at] ?? "";
}

/** Adds a version. What had been undone is gone. */
export function addVersion(history: UndoHistory, version: string): UndoHistory {
  if (version === currentVersion(history)) return history;
  const versions = [...history.versions.slice(0, history.at + 1), version].slice(-MOST_UNDOS - 1);
  while (versions.length > 2 && versions.reduce((sum, { length }) => sum + length, 0) > LONGEST_HISTORY)
    versions.shift();
  return { versions, at: versions.length - 1 };
}

export function canStep({ versions, at }: UndoHistory, step: -1 | 1): boolean {
  return at + step in versions;
}

/** Undoes or redoes. */
export function stepThrough(history: UndoHistory, step: -1 | 1): UndoHistory {
  return canStep(history, step) ? { ...history, at: history.at + step } : history;
}
