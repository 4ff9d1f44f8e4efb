import type { VNode } from "preact";
import type { ChoicesProps } from "../../../engine/game/online-game.ts";
import { Dial } from "../../../engine/ui/dial.tsx";
import { today } from "../daily/days.ts";
import { MODE_NAMES } from "../play/mode.ts";
import { RULE_SET_NAMES } from "../sim/rules.ts";
import { t } from "../words/index.ts";
import type { RoomSettings } from "./settings.ts";

export function RoomChoices({ settings, change }: ChoicesProps<RoomSettings>): VNode {
  const { mode, rules, difficulty } = settings;
  return (
    <div class="room-choices">
      <Dial
        label={t.modes.label}
        values={change ? MODE_NAMES : [mode]}
        value={mode}
        wordOf={(name) => t.modes[name][0]}
        onTurn={(name) => change?.({ mode: name, rules, difficulty, day: today() })}
      />
      <Dial
        label={t.menu.rules}
        values={change ? RULE_SET_NAMES : [rules]}
        value={rules}
        wordOf={(name) => t.menu.ruleSets[name][0]}
        onTurn={(name) => change?.({ ...settings, rules: name })}
      />
    </div>
  );
}
