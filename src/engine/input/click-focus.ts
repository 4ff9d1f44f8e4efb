/** Safari gives a clicked button or slider no focus. This gives it in every browser. */
export function focusOnClick(page: Window): void {
  // In another site's frame the keys would come only with a `mousedown` that nothing cancels, and a drag has none.
  page.addEventListener("pointerdown", () => page.focus(), true);
  page.addEventListener("mousedown", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    // A bar that wants no focus has cancelled the event by now.
    if (event.defaultPrevented || !button) return;
    event.preventDefault();
    button.focus({ preventScroll: true, focusVisible: false });
  });
  page.addEventListener("click", ({ target }) => target instanceof HTMLInputElement && target.focus());
}
