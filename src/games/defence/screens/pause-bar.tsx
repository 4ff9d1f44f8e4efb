import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LeaveButton } from "../../../engine/game/leave-button.tsx";
import type { Purpose, RunScreenProps } from "../../../engine/game/run.ts";
import type { Way } from "../../../engine/input/actions.ts";
import { onMenuMove, type Press } from "../../../engine/input/context.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { clickByPad, leaveFloatingControls, moveFocus, refuseFocus } from "../../../engine/ui/move-focus.ts";
import { describeTerms } from "../campaign/labels.ts";
import { GuideButton } from "../guide/guide-page.tsx";
import type { DefenceRun } from "../play/defence-run.ts";
import { TOWER_KINDS } from "../sim/rules.ts";
import { t } from "../words/index.ts";

const TOWER_CHOICES = ["previousTower", "nextTower", ...TOWER_KINDS.map((_, index) => `tower${index + 1}`)];

interface Props {
  readonly run: DefenceRun;
  /** A room has no Retry until its result. */
  readonly actions: Omit<RunScreenProps["actions"], "retry"> & { readonly retry?: () => void };
  readonly purpose?: Purpose;
  readonly mayResume?: boolean;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function dropFocus(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

/** A pause here leaves the field free, since building goes on in it. */
export function PauseBar({ run, actions, purpose = "play", mayResume = true, children }: Props): VNode {
  const { controls, revision, tip } = run;
  const { input } = useUi();
  const bar = useRef<HTMLElement>(null);
  const main = useRef<HTMLButtonElement>(null);
  const focused = useIsButtonFocused();
  const selected = controls.selected.value;

  // The keys are the bar's until the player turns to a slot, and then they are the field's.
  useLayoutEffect(() => {
    if (tip || !controls.mode.peek()) main.current?.focus();
    return leaveFloatingControls;
  }, [tip]);
  const first = useRef(selected);
  useLayoutEffect(() => {
    if (selected !== first.current) dropFocus();
    first.current = selected;
  }, [selected]);
  useEffect(() => {
    if (tip?.isDone?.(run.state)) actions.resume();
  }, [run, tip, revision.value]);

  /** It declines the press, which then chooses its tower. */
  const turnToField = (): false => {
    dropFocus();
    if (!controls.cursor && !controls.preview) controls.cycle(0);
    return false;
  };
  const move = (way: Way, { device, repeat }: Press): void => {
    // The bar is one row, and a key may still be repeating from play.
    if (bar.current && !repeat)
      moveFocus(bar.current, way === "up" || way === "left" ? "left" : "right", device === "pad");
  };
  useInputContext(
    input,
    {
      layer: "screen",
      repeating: onMenuMove(move),
      once: {
        ...Object.fromEntries(TOWER_CHOICES.map((action) => [action, turnToField])),
        confirm: clickByPad,
        back: actions.resume,
      },
    },
    focused,
  );

  const skip = (): void => {
    run.tipsLeft = [];
    actions.resume();
  };
  return (
    <section
      ref={bar}
      class="pause-bar"
      aria-label={tip ? t.defence.tip : t.common.paused}
      onMouseDown={refuseFocus}
    >
      {tip ? <p role="status">{t.defence.tips[tip.topic]}</p> : <h2>{t.common.paused}</h2>}
      {!tip && <small class="map-terms">{describeTerms(run.log.setup)}</small>}
      <button ref={main} class="primary" aria-disabled={!mayResume || undefined} onClick={actions.resume}>
        {tip ? t.common.ok : t.common.resume}
      </button>
      {tip ? (
        <button onClick={skip}>{t.defence.skipTips}</button>
      ) : (
        <>
          {actions.retry && <button onClick={actions.retry}>{t.common.retry}</button>}
          <button onClick={actions.help}>{t.common.help}</button>
          <GuideButton records={run.introductions.records} />
          <button onClick={actions.settings}>{t.common.settings}</button>
          {children}
          <LeaveButton purpose={purpose} actions={actions} />
          {input.device.value !== "touch" && <button onClick={turnToField}>{t.defence.goToSlot}</button>}
        </>
      )}
    </section>
  );
}

/** Any button counts, since a pad goes on from the bar to the toolbar, and Tab to the dock. */
function useIsButtonFocused(): boolean {
  const [focused, setFocused] = useState(false);
  useLayoutEffect(() => {
    const look = (): void => setFocused(document.activeElement instanceof HTMLButtonElement);
    const types = ["focusin", "focusout"];
    for (const type of types) addEventListener(type, look);
    return () => types.forEach((type) => removeEventListener(type, look));
  }, []);
  return focused;
}
