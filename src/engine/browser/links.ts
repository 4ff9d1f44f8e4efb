/** This page's address, with another ending. */
export function linkTo(ending: string): string {
  return location.origin + location.pathname + ending;
}

/** Whether an address leads only to the computer that opens it. */
export function isLoopback(link: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

/** Opens the browser's sheet for sharing. Returns false if it could not. */
export async function shareText(data: Pick<ShareData, "text" | "url">): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The player closed the sheet, or it is still open from an earlier press.
    return ["AbortError", "InvalidStateError"].includes((error as DOMException).name);
  }
}

/**
 * Returns whether the browser allowed it. Safari allows it only during a press, so call this before
 * any `await`, with the text still to come.
 */
export async function copyText(text: Promise<string>): Promise<boolean> {
  try {
    const { clipboard } = navigator as Partial<Navigator>;
    // A page that came by plain HTTP from another computer has none.
    if (!clipboard) return copyBySelecting(await text);
    // Firefox before 127 has no ClipboardItem, and does not mind the wait.
    if (typeof ClipboardItem === "undefined") await clipboard.writeText(await text);
    else {
      const file = text.then((whole) => new Blob([whole], { type: "text/plain" }));
      // A browser that refuses the write never looks at the file. The caller hears if the text fails.
      file.catch(() => undefined);
      await clipboard.write([new ClipboardItem({ "text/plain": file })]);
    }
    return true;
  } catch {
    return false;
  }
}

function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  // A field that cannot be typed in brings up no keyboard on a phone.
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  document.body.append(field);
  try {
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, text.length);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Such a page has no other way to copy.
    return document.execCommand("copy");
  } finally {
    field.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
}
