import type { VNode } from "preact";
import { Dial } from "../../../engine/ui/dial.tsx";
import { MODE_NAMES, type ModeName } from "../play/mode.ts";
import { TANK_MODES } from "../play/modes.ts";
import type { RunMaker } from "../play/run-maker.ts";
import type { TankSettings } from "../settings.ts";
import { t } from "../words/index.ts";
import { RulesDial } from "./rules-dial.tsx";

/** Over a list of stages: the mode and the rules that a stage will be played in. */
export function PlayDials({ maker, settings }: { maker: RunMaker; settings: TankSettings }): VNode {
  const mode = maker.mode?.takesStages ? maker.mode : undefined;
  return (
    <>
      <Dial<ModeName>
        label={t.modes.label}
        values={MODE_NAMES.filter((name) =>
          TANK_MODES.every((each) => each.name !== name || each.takesStages),
        )}
        value={mode?.name ?? "campaign"}
        wordOf={(name) => (name === "campaign" ? t.modes.inOrder : t.modes[name][0])}
        onTurn={(name) => (maker.modeName.value = name)}
      />
      <RulesDial settings={settings} fixed={mode?.fixed?.rules} />
    </>
  );
}
