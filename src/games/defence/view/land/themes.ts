import type scenery from "../../../../../assets/models/defence/scenery.json";
import type { ThemeName } from "../../sim/map.ts";

export type PropName = keyof typeof scenery.props;

/**
 * How a map looks. Lightness tells things apart, so that no hue is needed: roads are pale, enemies are dark, towers
 * stand on white, and scenery stays close to the land that it grows on.
 */
export interface Theme {
  /** From the floor of a wood to the brightest patch. */
  readonly land: readonly [string, string, string, string];
  /** What marks the open land, in the colour of `specks`. */
  readonly marks: "flowers" | "mowing" | "ripples" | "cracks";
  readonly specks: string;
  readonly road: string;
  readonly paving: "dirt" | "cobbles" | "planks";
  readonly shore: string;
  /** Deep, shallow, and at its crests. */
  readonly water: readonly [string, string, string];
  /** Whether its water is lava, which glows at night. */
  readonly molten?: boolean;
  /** What a wood is made of. A name that stands twice is twice as common. */
  readonly woods: readonly PropName[];
  /** The low things at a wood's edge. */
  readonly fringe: readonly PropName[];
  /** Where its woods grow. It is not a map's own, so that an edit moves no tree that is not in the way. */
  readonly seed: number;
  /** How much of the open land is wooded, from 0 to 1. */
  readonly cover: number;
  /** Whether the woods are planted in rows. */
  readonly planted?: boolean;
  /** Colours that the props have here, in place of their own. */
  readonly palette?: Readonly<Record<string, string>>;
}

const WATER = ["#2673c4", "#58b4e0", "#dff4ff"] as const;

// prettier-ignore
export const THEME_LOOKS: Record<ThemeName, Theme> = {
  meadow:  { land: ["#4a8f47", "#5ca34c", "#68ae52", "#77b959"], marks: "flowers", specks: "#e6eca6",
             road: "#e8d09c", paving: "dirt", shore: "#cfc48c", water: WATER,
             woods: ["tree", "tree", "tree", "poplar"], fringe: ["bush", "bush", "bush", "boulder"], seed: 197, cover: 0.55 },
  orchard: { land: ["#75953f", "#86a446", "#91ad4c", "#9db654"], marks: "mowing", specks: "#a8be5e",
             road: "#edd3a6", paving: "dirt", shore: "#c6be84", water: WATER,
             woods: ["apple"], fringe: ["bush"], seed: 322, cover: 0.8, planted: true,
             palette: { leaf: "#4f8540", light: "#669a45", top: "#80ae52", bloom: "#d9705a" } },
  desert:  { land: ["#bd8750", "#c99558", "#d2a062", "#daab6c"], marks: "ripples", specks: "#dcb478",
             road: "#f5e3bb", paving: "cobbles", shore: "#8fa858", water: ["#1b93b4", "#55cdd0", "#dffcff"],
             woods: ["mesa", "boulder", "cactus", "cactus"], fringe: ["boulder", "cactus"], seed: 385, cover: 0.44,
             palette: { rock: "#b3754a", pale: "#cc915e", light: "#7c9450", top: "#8fa65c" } },
  river:   { land: ["#387c4e", "#448f56", "#4e9a5c", "#5ca663"], marks: "flowers", specks: "#b9dfb0",
             road: "#dad4c2", paving: "cobbles", shore: "#a5ab92", water: WATER,
             woods: ["pine", "pine", "pine", "poplar"], fringe: ["bush", "boulder"], seed: 447, cover: 0.62,
             palette: { leaf: "#2c6c48", light: "#3c8454", top: "#589c66" } },
  snow:    { land: ["#b4c8e0", "#c6d7ea", "#d3e1f0", "#dfeaf5"], marks: "ripples", specks: "#e9f1f9",
             road: "#a9b4cb", paving: "dirt", shore: "#e2eef8", water: ["#6aaadb", "#a4d6f0", "#f0fbff"],
             woods: ["pine"], fringe: ["pine", "pine", "boulder"], seed: 509, cover: 1,
             palette: { leaf: "#5a9c96", light: "#8cc0c0", top: "#e9f1f9", rock: "#9aa9bf", pale: "#dfeaf5",
                        roof: "#c3d2e4", tile: "#dfeaf5", wall: "#a88f78" } },
  coast:   { land: ["#5c9e58", "#6eae5c", "#7cb862", "#8cc26b"], marks: "flowers", specks: "#f0e6c0",
             road: "#dedbd4", paving: "cobbles", shore: "#e6d49e", water: ["#1c78be", "#3fc0d4", "#e2f9ff"],
             woods: ["palm", "palm", "bush"], fringe: ["bush", "boulder"], seed: 634, cover: 0.85,
             palette: { leaf: "#448c50", light: "#58a258", top: "#78b862" } },
  marsh:   { land: ["#4c6a44", "#5a7848", "#65834c", "#738e52"], marks: "flowers", specks: "#b3a6cc",
             road: "#d8c496", paving: "planks", shore: "#666a44", water: ["#2e6668", "#4c8c7c", "#a0d0b4"],
             woods: ["tree", "tree", "reeds", "snag"], fringe: ["reeds", "reeds", "bush"], seed: 759, cover: 0.75,
             palette: { leaf: "#44664a", light: "#587c50", top: "#7a9a58", bark: "#66604a", rock: "#73806e", pale: "#8b9884" } },
  volcano: { land: ["#514857", "#5b515f", "#645967", "#6e626e"], marks: "cracks", specks: "#a85a44",
             road: "#cdbfb6", paving: "cobbles", shore: "#8a4636", water: ["#ff9a24", "#d9420f", "#ffe066"], molten: true,
             woods: ["crag", "crag", "boulder"], fringe: ["boulder", "snag"], seed: 944, cover: 0.95,
             palette: { rock: "#61586c", pale: "#786e82", bark: "#4c4450" } },
};
