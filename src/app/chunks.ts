import { signal } from "@preact/signals";
import { t } from "../words/words.ts";
import { type Stall, stalls } from "./mishaps.ts";

export const chunksOnTheirWay = signal(0);

/** Runs a dynamic import. If it fails, the player is asked, and it rejects only when they give up. */
export async function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  for (let again = false; ; again = true) {
    chunksOnTheirWay.value = chunksOnTheirWay.peek() + 1;
    try {
      return await load().finally(() => chunksOnTheirWay.value--);
    } catch (cause) {
      if (!(await wantsRetry(again))) throw new Error(t.mishaps.notLoaded, { cause });
    }
  }
}

function wantsRetry(again: boolean): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (retry: boolean) => () => {
      stalls.value = stalls.value.filter((other) => other !== stall);
      resolve(retry);
    };
    const stall: Stall = { again, retry: answer(true), giveUp: answer(false) };
    stalls.value = [...stalls.value, stall];
  });
}
