import type { VNode } from "preact";
import { Icon } from "../../../engine/ui/icon.tsx";
import { Stars } from "../screens/parts.tsx";
import { DIFFICULTIES, type Difficulty } from "../sim/state.ts";
import { t } from "../words/index.ts";
import "./maps-page.css";

interface Props {
  readonly chosen: Difficulty;
  readonly starsOn: (difficulty: Difficulty) => number;
  readonly hasFlagOn?: (difficulty: Difficulty) => boolean;
}

/** What has been earned on a map, on each difficulty. */
export function EarnedStars({ chosen, starsOn, hasFlagOn }: Props): VNode {
  return (
    <span class="earned-on">
      {DIFFICULTIES.map((each) => (
        <span key={each} class={each === chosen ? "chosen" : undefined}>
          <span>
            {t.common.difficulties[each]}
            {hasFlagOn?.(each) && (
              <span role="img" aria-label={t.campaign.challengeDone} title={t.campaign.challengeDone}>
                <Icon name="flag" />
              </span>
            )}
          </span>
          <Stars count={starsOn(each)} />
        </span>
      ))}
    </span>
  );
}
