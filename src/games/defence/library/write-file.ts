// Maps and packs as the data of their files. A field is left out where the reader would fill in the same.
import type { MapDraft } from "../editor/draft.ts";
import type { Group } from "../sim/map.ts";

const LINE_WIDTH = 100;

/** It names only what the map uses, so one with no later feature opens in the first release too. */
export function mapData(map: MapDraft): object {
  const { name, author, notes, theme, night, money, lives, bounty, growth, start, routes, slots } = map;
  const unlessEmpty = <List extends { readonly length: number }>(list?: List): List | undefined =>
    list?.length ? list : undefined;
  return {
    ...{ name: unlessEmpty(name), author, notes, theme, night: night === true || undefined },
    ...{ money, lives, bounty, growth, start, break: map.break, routes, slots },
    features: unlessEmpty(map.features),
    waves: map.waves.map((groups) => groups.map(groupData)),
    lakes: unlessEmpty(map.lakes),
    landmarks: unlessEmpty(map.landmarks),
  };
}

export function packData(name: string, maps: readonly MapDraft[]): object {
  return { pack: name, maps: maps.map(mapData) };
}

function groupData({ kind, count, at, gap, route }: Group): object {
  return { kind, count, ...(at !== 0 && { at }), ...(gap !== 1 && { gap }), ...(route !== 1 && { route }) };
}

/** JSON for people to read: a point or a group is never split over lines. */
export function tidyJson(data: object): string {
  return `${layOut(JSON.parse(JSON.stringify(data)), "")}\n`;
}

function layOut(value: unknown, indent: string, label = ""): string {
  if (typeof value !== "object" || value === null) return label + JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const items = Object.entries(value).map(([key, item]) =>
    layOut(item, inner, isList ? "" : `${JSON.stringify(key)}: `),
  );
  const line = label + (isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`);
  if (!line.includes("\n") && indent.length + line.length <= LINE_WIDTH) return line;
  return `${label}${isList ? "[" : "{"}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${isList ? "]" : "}"}`;
}
