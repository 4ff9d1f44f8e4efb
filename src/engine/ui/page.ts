import type { VNode } from "preact";
import type { Job } from "../runner/job.ts";

/** Work that is under way, or a function that starts work which can be followed and stopped. */
export type Load<Loaded> = Promise<Loaded> | ((job: Job) => Promise<Loaded>);

/** A dialog that has the window to itself until it is closed. The shell's and the games' are alike. */
export interface Page {
  /** What `brickAndSteel.snapshot().screen` says. */
  readonly name: string;
  render(): VNode;
  /** Asked at Back. It returns false to stay open. */
  mayClose?(): boolean;
  onClosed?(): void;
  /** Why a file or a link may not take its place just now, if there is a reason. */
  whyNotReplace?(endsRun: boolean): string | undefined;
  /** The camera key then leaves the match behind it alone. */
  readonly hasOwnCamera?: boolean;
  /** The preview of an import opens over it, and not in its place. */
  readonly staysUnderImport?: boolean;
  /** So does a replay, and closing that comes back here. */
  readonly staysUnderReplay?: boolean;
  /** The id of what it shows, such as a pack, which files that are dropped on it may join. */
  readonly subject?: string;
}

/** The pages that are open, one over another. */
export interface Pages {
  readonly top: Page | undefined;
  readonly areOverEditor: boolean;
  open(page: Page): void;
  replace(page: Page): void;
  back(): void;
  /** Shows "Loading" meanwhile, which the player can back out of. `what` names it if it fails. */
  whenLoaded<Loaded>(what: string, loading: Load<Loaded>, use: (loaded: Loaded) => void): void;
}
