import type { VNode } from "preact";
import { Options } from "../../../engine/ui/options.tsx";
import { DIFFICULTIES, type Difficulty } from "../sim/state.ts";
import { t } from "../words/index.ts";
import "./choice.css";

interface Props {
  readonly value: Difficulty;
  readonly onChoose: (difficulty: Difficulty) => void;
}

/** With a line on what the chosen one changes. */
export function DifficultyOptions({ value, onChoose }: Props): VNode {
  return (
    <div class="explained-choice">
      <Options
        label={t.common.difficulty}
        options={DIFFICULTIES.map((each) => [each, t.common.difficulties[each]] as const)}
        {...{ value, onChoose }}
      />
      <small>{t.campaign.difficulties[value]}</small>
    </div>
  );
}
