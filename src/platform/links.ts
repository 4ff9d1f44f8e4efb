/** This page's address, with another ending. */
export function linkTo(ending: string): string {
  return location.origin + location.pathname + ending;
}

/** Returns whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** So that a reload does not bring back what the link held, and the same link can be opened again. */
export function forgetLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}

/** After a run, a reload must open on the menu: a match that the address starts would be saved over that run. */
export function forgetMatch(): void {
  const address = new URL(location.href);
  address.searchParams.delete("game");
  address.hash = "";
  history.replaceState(null, "", address);
}
