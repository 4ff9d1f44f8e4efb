// Every token of a room starts with the room's pass. Any process can thus tell a member who is coming back from a
// stranger who is trying codes, without asking the room.
import { randomBytes } from "node:crypto";
import type { JoinRequest } from "../../engine/net/client-messages.ts";

const newSecret = (): string => randomBytes(15).toString("base64url");

export const newPass = newSecret;

export function newToken(pass: string): string {
  return pass + newSecret();
}

export function hasPass({ token = "", earlierTokens = [] }: JoinRequest, pass: string): boolean {
  return [token, ...earlierTokens].some((each) => each.startsWith(pass));
}
