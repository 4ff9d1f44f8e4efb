import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { touchCode, type Way, WAYS } from "../platform/bindings.ts";
import { wayOfStick } from "../platform/gamepads.ts";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";
import { Icon } from "./icon.tsx";

/** A thumb at this share of the pad's width from its middle counts as a stick pushed all the way. */
const THROW = 0.22;

/** A steering pad and a fire button. Each keeps the finger that landed on it, so both work at once. */
export function TouchControls(): VNode {
  const { buttons } = useApp().services;
  const [way, setWay] = useState<Way | undefined>(undefined);
  const [firing, setFiring] = useState(false);

  const steer = (next: Way | undefined): void => {
    for (const each of WAYS) if (each !== next) buttons.release(touchCode(each));
    if (next && !buttons.newestHeld([touchCode(next)])) buttons.press(touchCode(next));
    setWay(next);
  };
  const follow = ({ currentTarget, x, y, pointerId }: PointerEvent & { currentTarget: Element }): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    steer(wayOfStick((x - left - width / 2) / width / THROW, (y - top - height / 2) / width / THROW, way));
  };
  const fire = (down: boolean): void => {
    buttons[down ? "press" : "release"](touchCode("fire"));
    setFiring(down);
  };
  // A finger that is down when these go away is never seen to lift.
  useEffect(
    () => () => [...WAYS, "fire" as const].forEach((what) => buttons.release(touchCode(what))),
    [buttons],
  );

  return (
    <div class="touch" onContextMenu={(event) => event.preventDefault()}>
      <div
        class="steering"
        role="img"
        aria-label={t.tanks.steer}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          follow(event);
        }}
        onPointerMove={follow}
        onPointerUp={() => steer(undefined)}
        onPointerCancel={() => steer(undefined)}
      >
        {WAYS.map((each) => (
          <span key={each} class={each === way ? `${each} held` : each}>
            <Icon name={each} />
          </span>
        ))}
      </div>
      <div
        class={firing ? "trigger held" : "trigger"}
        role="img"
        aria-label={t.controls.actions.fire}
        onPointerDown={() => fire(true)}
        onPointerUp={() => fire(false)}
        onPointerCancel={() => fire(false)}
      >
        {t.controls.actions.fire}
      </div>
    </div>
  );
}
