import type { FileFault, TotalFault } from "../../files/faults.ts";
import type { Wording } from "../wording.ts";

export const fileFaults: Wording<FileFault | TotalFault> = {
  unreadable:
    "The file could not be read. It may be a folder, or have been moved. Open a folder and drop the files in it, or zip it.",
  noBytes: "The file is empty. If it is a folder, open it and drop the files in it, or zip it.",
  otherSound: "The game does not take this kind of sound or video. Convert it to WAV, MP3 or Ogg.",
  otherArchive: "The game unpacks only zips. Unpack this archive, and drop the files in it.",
  opensAlone: "This is a replay or a data file. Drop it on the page by itself, not in a zip.",
  office: "This is an office document. Save it as CSV or as plain text.",
  zipEmpty: "There is no stage or map in this file.",
  zipDamaged: "This zip is damaged or cut short.",
  zipNested: "This is a zip inside a zip. Unpack the outer one first.",
  entryDamaged: "This file is damaged in the zip.",
  entryEncrypted: "This file is locked with a password. Unpack the zip first.",
  entryMethod: "This file is packed by a method other than Deflate. Unpack the zip first.",
  fileTooLarge: ({ megabytes }) => `This file is too large: the limit is ${megabytes} MB.`,
  allTooLarge: ({ megabytes }) => `These files are too large: the limit is ${megabytes} MB unpacked.`,
  tooManyFiles: ({ most }) => `There are too many files: the limit is ${most}.`,
};

export const importing = {
  keepAndPlay: "Keep and play",
  refused: (count: number) => `Not read: ${count}`,
  andMore: (count: number) => `And ${count} more.`,
  reading: "Reading files",
  finishFirst: "Keep or cancel the import first.",
};
