// What can be done to a list of waves, and to a list of groups.

export const LIST_EDITS = ["copy", "earlier", "later", "remove"] as const;
export type ListEdit = (typeof LIST_EDITS)[number];

export interface ChosenList<Item> {
  readonly items: readonly Item[];
  /** The index of the one in hand. */
  readonly chosen: number;
}

/** The new item follows the chosen one. A full list gives nothing. */
export function withItem<Item>(
  { items, chosen }: ChosenList<Item>,
  item: Item,
  most: number,
): ChosenList<Item> | undefined {
  const at = Math.min(chosen + 1, items.length);
  return items.length < most ? { items: items.toSpliced(at, 0, item), chosen: at } : undefined;
}

/** It gives nothing if the edit cannot be made. */
export function edited<Item>(
  list: ChosenList<Item>,
  edit: ListEdit,
  most: number,
): ChosenList<Item> | undefined {
  const { items, chosen } = list;
  const item = items[chosen];
  if (item === undefined) return undefined;
  if (edit === "copy") return withItem(list, item, most);
  const rest = items.toSpliced(chosen, 1);
  if (edit === "remove") return { items: rest, chosen };
  const to = chosen + (edit === "earlier" ? -1 : 1);
  return to in items ? { items: rest.toSpliced(to, 0, item), chosen: to } : undefined;
}
