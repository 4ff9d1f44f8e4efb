import type { VNode } from "preact";
import type { Phase, Run, RunScreenProps } from "../../engine/game/run.ts";
import { onFire, onSteering } from "../../engine/input/context.ts";
import { useInputContext, useUi } from "../../engine/ui/context.ts";
import { useTouchControls } from "../../engine/ui/use-touch-controls.ts";
import { isLive } from "../navigation/screen.ts";
import type { Preferences } from "../settings/preferences.ts";
import { t } from "../words/index.ts";
import { PauseMenu } from "./pause-menu.tsx";
import { PlainResult } from "./plain-result.tsx";
import "./play.css";

interface Props {
  readonly run: Run;
  readonly screenProps: RunScreenProps;
  /** Whether a page is open over it. */
  readonly covered: boolean;
  readonly preferences: Preferences;
  /** In place of the run's own pause screen. */
  readonly pause?: VNode;
}

/** All that lies over the field during a run: its game's own screens, or the plain ones. */
export function RunScreen({ run, screenProps, covered, preferences, pause }: Props): VNode {
  const { Controls = SteeringControls, Curtain, Pause, PauseButtons, Result } = run.screens ?? {};
  const phase: Phase | undefined = covered ? undefined : screenProps.phase;
  return (
    <>
      {phase && phase !== "result" && <Controls {...screenProps} />}
      {/* It stays in the page, so that it can slide open. */}
      <div class={phase === "curtain" ? "curtain shut" : "curtain"}>
        {phase === "ready" && <h2 class="ready">{t.play.getReady}</h2>}
        {phase === "curtain" && Curtain && <Curtain {...screenProps} />}
      </div>
      {phase === "paused" &&
        (pause ??
          (Pause ? (
            <Pause {...screenProps} />
          ) : (
            <PauseMenu {...screenProps} preferences={preferences}>
              {PauseButtons && <PauseButtons {...screenProps} />}
            </PauseMenu>
          )))}
      {phase === "result" &&
        (Result ? <Result {...screenProps} /> : <PlainResult {...screenProps} run={run} />)}
    </>
  );
}

/** The match reads these keys as held buttons. Taking them here keeps the browser from scrolling by them. */
function SteeringControls({ phase }: RunScreenProps): VNode | null {
  const { input } = useUi();
  const take = (): boolean => true;
  useInputContext(input, { layer: "app", once: { ...onSteering(take), ...onFire(take) } }, isLive(phase));
  const TouchControls = useTouchControls();
  return isLive(phase) && TouchControls ? <TouchControls /> : null;
}
