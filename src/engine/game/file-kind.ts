// A file goes one way down: it is recognised, read, previewed if it has a preview, and kept.
import type { VNode } from "preact";
import type { ReadFile } from "../files/unpack.ts";
import type { Page } from "../ui/page.ts";
import type { Run } from "./run.ts";

/** Enough of a file to tell its kind. */
export interface FileStart {
  readonly bytes: Uint8Array;
  /** The same bytes as text. Without its zeros, UTF-16 is known too. */
  readonly text: string;
  /** That text from where a JSON object starts, or empty. The name of a stage cannot pass for it. */
  readonly json: string;
}

/** What has been read, and what keeping it means. */
export type Content =
  | { readonly kind: "run"; readonly run: Run }
  /** The player looks at these before any is kept. */
  | { readonly kind: "preview"; readonly files: readonly File[] }
  | {
      readonly kind: "other";
      /** It opens a screen, so any page in the way is closed first. */
      readonly opensScreen: boolean;
      keep(): Promise<void> | void;
    };

/** Opened one at a time, with no preview. */
export interface SingleFileKind {
  readonly takes: "one";
  recognise(start: FileStart): boolean;
  /** Where nothing in a file marks it, its name says whose message will help most. */
  readonly extension?: string;
  read(file: File): Promise<Content>;
  /** With this, it can also come with others or in a zip, and then has a preview. */
  readonly createReader?: BulkFileKind["createReader"];
}

/** Brought many at a time, mixed with other such kinds, loose or in zips. The player sees them before they are kept. */
export interface BulkFileKind {
  readonly takes: "many";
  /** Without this, it takes whatever no other kind does. */
  recognise?(bytes: Uint8Array): boolean;
  /** `over` is the page that the files were dropped on. */
  readonly createReader: (over: Page | undefined) => Promise<BulkReader>;
}

export type FileKind = SingleFileKind | BulkFileKind;

export interface BulkReader {
  readonly read: ReadFile;
  /** The words for one of its own errors. */
  explain?(error: unknown): string | undefined;
  /** None, if it has read nothing. */
  preview(): PreviewSection[];
}

/** A part of the preview that is kept together. */
export interface PreviewSection {
  readonly title?: () => string;
  /** Whether it has too many things for a narrow page. */
  readonly wide?: boolean;
  /** False while the player has yet to say something about it. It is then not kept. */
  readonly isReady?: () => boolean;
  render(): VNode;
  keep(): void;
  /** After `keep`: each shows or plays what was kept. */
  readonly show?: () => void;
  readonly play?: () => void;
}

/** What a link can hold, after its `#`. */
export interface LinkKind {
  /** Nothing, if the link is of another kind. */
  read(fragment: string): Promise<Content | undefined>;
}
