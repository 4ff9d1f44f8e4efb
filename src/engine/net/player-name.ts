import { cleanName } from "../core/name.ts";
import { LONGEST_PLAYER_NAME } from "./limits.ts";

/** What a text comes to as a player's name. */
export function cleanPlayerName(text: string): string {
  return Array.from(cleanName(text)).slice(0, LONGEST_PLAYER_NAME).join("").trim();
}
