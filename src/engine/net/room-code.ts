/** No vowels, so that no code is a word, and nothing that is mistaken for something else. */
export const CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789";
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** A code as people type or paste it: in any letter case, with gaps or dashes, or as a room's whole link. */
export function readRoomCode(text: string): string | undefined {
  const inLink = /[?&]room=([^&#\s]*)/.exec(text)?.[1];
  const code = (inLink ?? text)
    .normalize("NFKC")
    .replace(/[\s\p{Dash}]/gu, "")
    .toUpperCase();
  return CODE.test(code) ? code : undefined;
}
