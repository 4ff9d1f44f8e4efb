import type { VNode } from "preact";
import type { Records } from "../../../engine/saves/records.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { Dial } from "../../../engine/ui/dial.tsx";
import { labelOfParty } from "../labels.ts";
import { partyOf, peopleOf } from "../play/party.ts";
import { highScoreOf } from "../play/stage-list.ts";
import { chosenParty, type TankSettings } from "../settings.ts";
import { DIFFICULTIES, RULE_SET_NAMES } from "../sim/rules.ts";
import { t } from "../words/index.ts";
import "./menu-choices.css";

const PARTIES = [partyOf(1), partyOf(2), partyOf(1, 1)];

interface Props {
  readonly settings: TankSettings;
  readonly records: Records;
  readonly start: () => void;
  readonly continueButton?: VNode;
}

/** The front of the menu: Start, and what it will start. */
export function MenuChoices({ settings, records, start, continueButton }: Props): VNode {
  const { device } = useUi().input;
  const { rules, difficulty } = settings.values;
  const party = chosenParty(settings);
  const highScore = highScoreOf(records, rules);
  const note =
    peopleOf(party).length > 1 && device.value === "touch"
      ? t.menu.secondPlayerNeeds
      : highScore > 0 && t.menu.highScore(highScore);
  return (
    <div class="choices">
      {continueButton}
      <button class={continueButton ? undefined : "primary"} onClick={start}>
        {t.menu.start}
      </button>
      <div class="two-columns rule-sets" role="radiogroup" aria-label={t.menu.rules}>
        {RULE_SET_NAMES.map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="rules"
              checked={name === rules}
              onChange={() => settings.change({ rules: name })}
            />
            <b>{t.menu.ruleSets[name][0]}</b> {t.menu.ruleSets[name][1]}
          </label>
        ))}
      </div>
      <div class="two-columns dials">
        <Dial
          label={t.menu.players}
          values={PARTIES}
          value={PARTIES.find((each) => String(each) === String(party)) ?? party}
          wordOf={labelOfParty}
          onTurn={(each) => settings.change({ crew: each })}
        />
        <Dial
          label={t.menu.difficulty}
          values={DIFFICULTIES}
          value={difficulty}
          wordOf={(each) => t.menu.difficulties[each]}
          onTurn={(each) => settings.change({ difficulty: each })}
        />
        {note && <p>{note}</p>}
      </div>
    </div>
  );
}
