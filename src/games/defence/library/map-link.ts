import { fragmentOfText, type LinkFormat, textInFragment } from "../../../engine/editing/level-link.ts";
import { MapReadError } from "../maps/faults.ts";
import { MAX_MAP_LENGTH } from "../maps/read.ts";

/** The largest map that the format allows fits, and so do some 60 that are like the built-in ones. */
const FORMAT: LinkFormat = {
  key: "map",
  mostPackedBytes: 40_000,
  mostTextBytes: MAX_MAP_LENGTH,
  Refusal: MapReadError,
};

/** The data of a map's or a pack's file, as the part of an address from `#` on. */
export function mapFragment(data: object): Promise<string> {
  return fragmentOfText(JSON.stringify(data), FORMAT);
}

/** That file's text. */
export function mapTextInFragment(fragment: string): Promise<string | undefined> {
  return textInFragment(fragment, FORMAT);
}
