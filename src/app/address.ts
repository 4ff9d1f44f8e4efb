import { QUALITIES, type Quality } from "../render/renderer.ts";
import { CAMERAS, type CameraName } from "../render/view.ts";
import { DIFFICULTIES, type Difficulty, RULE_SET_NAMES } from "../tanks/sim/rules.ts";
import { CAMPAIGN } from "../tanks/stages/campaign.ts";

/** Counted without loading them. */
const DEFENCE_MAPS = Object.keys(import.meta.glob("../../levels/defence/*.json")).length;
const LONGEST_QUOTE = 24;

/** What the page's address asks for. Anything that it leaves out is up to the settings. */
export interface Address {
  readonly game?: "tanks" | "defence";
  readonly stage?: number;
  readonly difficulty?: Difficulty;
  readonly camera?: CameraName;
  readonly quality?: Quality;
  readonly seed?: number;
  /** A sentence for each value that was ignored. */
  readonly notices: readonly string[];
}

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  const notices: string[] = [];

  function read<Value>(
    name: string,
    allowed: string,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    const text = query.get(name);
    if (text === null) return undefined;
    const value = parse(text.trim().toLowerCase());
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    if (value === undefined)
      notices.push(`Ignored ${name}=${quote} in the address, and used the default: it must be ${allowed}.`);
    return value;
  }
  const oneOf = <Word extends string>(name: string, words: readonly Word[]): Word | undefined =>
    read(name, new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words), (text) =>
      words.find((word) => word === text),
    );
  const whole = (name: string, allowed: string, least: number, most: number): number | undefined =>
    read(name, allowed, (text) =>
      /^-?\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined,
    );

  // Each of these has one value so far, so there is nothing to keep.
  oneOf("rules", RULE_SET_NAMES);
  oneOf("players", ["1"]);
  oneOf("lang", ["en"]);
  const game = oneOf("game", ["tanks", "defence"]);
  const stages = game === "defence" ? DEFENCE_MAPS : CAMPAIGN.length;
  return {
    game,
    stage: whole("stage", `1 to ${stages}`, 1, stages),
    difficulty: oneOf("difficulty", DIFFICULTIES),
    camera: oneOf("camera", CAMERAS),
    quality: oneOf("quality", QUALITIES),
    seed: whole("seed", "a whole number", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    notices,
  };
}
