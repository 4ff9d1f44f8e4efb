import type { VNode } from "preact";
import { Dial } from "../../../engine/ui/dial.tsx";
import type { TankSettings } from "../settings.ts";
import { RULE_SET_NAMES, type RuleSetName } from "../sim/rules.ts";
import { t } from "../words/index.ts";

/** `fixed` is for a mode that has its own rules. */
export function RulesDial({ settings, fixed }: { settings: TankSettings; fixed?: RuleSetName }): VNode {
  return (
    <Dial
      label={t.menu.rules}
      values={fixed ? [fixed] : RULE_SET_NAMES}
      value={fixed ?? settings.values.rules}
      wordOf={(name) => t.menu.ruleSets[name][0]}
      onTurn={(rules) => settings.change({ rules })}
    />
  );
}
