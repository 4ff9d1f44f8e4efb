import type { InputRouter } from "./router.ts";

/** Feeds the mouse's buttons over `field` into the router, and tells it a finger from a mouse. */
export function watchPointer(page: Window, field: HTMLElement, router: InputRouter): void {
  if (matchMedia("(pointer: coarse)").matches) router.notePointer(true);
  page.addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      router.notePointer(pointerType === "touch");
      router.lastBesidesPads.value = pointerType === "touch" ? "touch" : "keys";
    },
    true,
  );
  field.addEventListener("mousedown", ({ button }) => {
    // The left button only ever fires: it is also what points at things.
    if (button === 0) router.held.press("Mouse0");
    else router.press({ device: "keys", code: `Mouse${button}`, repeat: false });
  });
  page.addEventListener("mouseup", (event) => {
    const code = `Mouse${event.button}`;
    router.release({ code });
    // A side button that the player has bound must not leave the page.
    if (event.button > 2 && router.bindings.actionsOf(code).length > 0) event.preventDefault();
  });
  field.addEventListener("contextmenu", (event) => event.preventDefault());
}
