import type { VNode } from "preact";
import icons from "../../../../../assets/medal-icons.json";
import { shapeOfDots } from "../../../../engine/render/lettering.ts";
import { words } from "../words/index.ts";
import { type Medal, MEDALS } from "./medals.ts";
import "./medals.css";

/** One that is not won is an outline, so that colour is not all that tells. */
export function MedalIcon({ medal, isWon }: { medal: Medal; isWon: boolean }): VNode {
  const label = words.medals[isWon ? "won" : "missed"](words.medals.names[medal]);
  return (
    <svg class={isWon ? "medal won" : "medal"} viewBox="0 0 13 13" role="img" aria-label={label}>
      <title>{label}</title>
      <path class="disc" d={shapeOfDots(icons[isWon ? "disc" : "ring"]).path} />
      <path class="sign" d={shapeOfDots(icons[medal]).path} transform="translate(3 3)" />
    </svg>
  );
}

/** For a card in a list of stages. */
export function MedalIcons({ won }: { won: readonly Medal[] }): VNode {
  return (
    <span class="medal-icons">
      {MEDALS.map((medal) => (
        <MedalIcon key={medal} medal={medal} isWon={won.includes(medal)} />
      ))}
    </span>
  );
}
