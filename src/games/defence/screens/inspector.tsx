import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { Hint } from "../../../engine/ui/keys.tsx";
import { refundOf, upgradeOf } from "../sim/commands.ts";
import { gunOf } from "../sim/guns.ts";
import type { PowerName } from "../sim/powers/table.ts";
import { cooldownOf } from "../sim/powers/use-power.ts";
import { TOP_LEVEL } from "../sim/rules.ts";
import { isJammed } from "../sim/state.ts";
import { placedOn } from "../view/placed-gun.ts";
import { t } from "../words/index.ts";
import { Figures, figuresOfPower, figuresOfTower } from "./figures.tsx";
import { CancelButton, PayButton } from "./order-buttons.tsx";
import { Money, type PartProps, wordsOf } from "./parts.tsx";

/** The figures of the marked tower and of its next level, or of the tower that would be built. */
export function Inspector(props: PartProps): VNode {
  const { controls, state, mayOrder } = props.run;
  const { rules } = state.setup;
  const { tower, marked } = controls;
  const gun = tower ?? placedOn(state, marked, { kind: controls.kind.value, level: 1 });
  const upgrade = tower && upgradeOf(tower);
  const next = upgrade && placedOn(state, marked, upgrade);
  const [name, job] = wordsOf(gun);
  const conditions = { jammed: tower && isJammed(state, tower), cooled: gun.cooled, onHill: gun.onHill };

  return (
    <div class="inspector" role="group" aria-label={t.defence.tower}>
      <p title={job}>
        <b>{name}</b>{" "}
        {(["jammed", "cooled", "onHill"] as const)
          .filter((condition) => conditions[condition])
          .map((condition) => (
            <span key={condition} class={`tag ${condition}`}>
              {t.arsenal[condition]}{" "}
            </span>
          ))}
        {tower && !tower.specialist ? t.defence.level(tower.level, TOP_LEVEL) : job}
      </p>
      <Figures figures={figuresOfTower(rules, gun)} next={next && figuresOfTower(rules, next)} />
      <div class="orders">
        {!tower &&
          (marked === undefined ? (
            mayOrder && <span>{t.defence.pickSlot}</span>
          ) : (
            <PayButton {...props} label={t.defence.build} price={gunOf(rules, gun).price} />
          ))}
        {next && <PayButton {...props} label={t.defence.upgrade} price={gunOf(rules, next).price} />}
        {tower?.level === TOP_LEVEL && (
          <button class="primary" onClick={() => controls.openFork()}>
            {t.arsenal.specialise}
            <Hint action="fire1" />
          </button>
        )}
        {tower && (
          <>
            <button data-repeats="aim" disabled={!mayOrder} onClick={() => controls.cycleAim()}>
              {t.listing.actions.aim} <span>{t.defence.aims[tower.aim]}</span>
              <Hint action="aim" />
            </button>
            <button disabled={!mayOrder} onClick={() => controls.sell()}>
              {t.listing.actions.sell} <Money amount={refundOf(state, tower)} sign="+" />
              <Hint action="sell" />
            </button>
          </>
        )}
      </div>
    </div>
  );
}

/** In the tower's place, while a power is aimed. */
export function PowerInspector({ run, power }: PartProps & { power: PowerName }): VNode {
  const { controls, state, mayOrder } = run;
  const { device } = useUi().input;
  const [name, job] = t.powers[power];
  const wait = Math.ceil(cooldownOf(state, power) / TICKS_PER_SECOND);
  return (
    <div class="inspector" role="group" aria-label={name}>
      <p title={job}>
        <b>{name}</b> {job}
      </p>
      <Figures figures={figuresOfPower(power, state)} />
      <div class="orders">
        <span class="how">{wait > 0 ? t.arsenal.readyIn(wait) : t.arsenal.aimBy[device.value]}</span>
        <button class="primary" disabled={!mayOrder || wait > 0} onClick={() => controls.confirm()}>
          {t.arsenal.use}
          <Hint action="fire1" />
        </button>
        <CancelButton run={run} />
      </div>
    </div>
  );
}
