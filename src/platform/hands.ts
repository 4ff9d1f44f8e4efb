import { signal } from "@preact/signals";

/** What the player last played with. Touch controls and the names of keys follow it. */
export const hands = signal<"keys" | "touch" | "pad">("keys");

export function watchHands(): void {
  hands.subscribe((value) => (document.documentElement.dataset.hands = value));
  if (matchMedia("(pointer: coarse)").matches) hands.value = "touch";
  addEventListener("keydown", () => (hands.value = "keys"));
  addEventListener(
    "pointerdown",
    ({ pointerType }) => (hands.value = pointerType === "touch" ? "touch" : "keys"),
  );
}
