import type { VNode } from "preact";
import { useUi } from "../../../engine/ui/context.ts";
import { Hint } from "../../../engine/ui/keys.tsx";
import { BOTH_BRANCHES, type Fork, specialistOf } from "../play/fork.ts";
import { gunOf } from "../sim/guns.ts";
import { placedOn } from "../view/placed-gun.ts";
import { t } from "../words/index.ts";
import { Figures, figuresOfTower } from "./figures.tsx";
import { CancelButton, PayButton } from "./order-buttons.tsx";
import { Money, type PartProps, TowerPicture, wordsOf } from "./parts.tsx";
import "./fork-choice.css";

const HINTS = { keys: ["tower1", "tower2"], pad: ["previousTower", "nextTower"] } as const;

/** A card only picks, and another button pays. So no number of clicks in one place buys a specialist. */
export function ForkChoice({ fork, ...props }: PartProps & { fork: Fork }): VNode {
  const { state } = props.run;
  const { rules } = state.setup;
  const hints = HINTS[useUi().input.device.value === "pad" ? "pad" : "keys"];
  const branch = fork.branch.value;
  const picked = branch === undefined ? undefined : specialistOf(fork.kind, branch);
  return (
    <>
      {BOTH_BRANCHES.map((each) => {
        const gun = placedOn(state, fork.slot, specialistOf(fork.kind, each));
        const [name, job] = wordsOf(gun);
        const { price } = gunOf(rules, gun);
        return (
          <button
            key={each}
            class={price > state.money ? "specialist unaffordable" : "specialist"}
            aria-pressed={each === branch}
            onClick={() => (fork.branch.value = each)}
          >
            <TowerPicture tower={gun} />
            <b>
              {name} <Money amount={price} />
            </b>{" "}
            <span>{job}</span> <Figures figures={figuresOfTower(rules, gun)} />
            <Hint action={hints[each]} />
          </button>
        );
      })}
      <div class="orders">
        {picked ? (
          <PayButton {...props} label={t.defence.upgrade} price={gunOf(rules, picked).price} />
        ) : (
          <button disabled>{t.arsenal.chooseOne}</button>
        )}
        <CancelButton run={props.run} />
      </div>
    </>
  );
}
