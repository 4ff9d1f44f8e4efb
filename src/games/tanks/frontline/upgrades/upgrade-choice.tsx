import type { ComponentChildren, VNode } from "preact";
import { Sheet } from "../../../../engine/ui/sheet.tsx";
import type { TankSetup } from "../../sim/state.ts";
import { words } from "../words/index.ts";
import { UpgradeIcon } from "./upgrade-icon.tsx";
import { levelOf, offerAfter, UPGRADE_NAMES, type UpgradeName, UPGRADES } from "./upgrades.ts";
import "./upgrades.css";

interface Props {
  /** Of the stage that was just won. */
  readonly setup: TankSetup;
  readonly choose: (name: UpgradeName) => void;
  /** More for each card. */
  readonly noteOn?: (name: UpgradeName) => ComponentChildren;
  /** The start of the note under the cards. */
  readonly children?: ComponentChildren;
}

export function UpgradeChoice({ setup, choose, noteOn, children }: Props): VNode {
  return (
    <Sheet label={words.choose} class="dialog" lockedAtFirst>
      <div class="card upgrade-choice">
        <h2>{words.choose}</h2>
        <div class="choices offers">
          {offerAfter(setup).map((name, index) => {
            const { levels } = UPGRADES[name];
            const [title, effect] = words.upgrades[name];
            return (
              <button key={name} class={index === 0 ? "primary" : undefined} onClick={() => choose(name)}>
                <UpgradeIcon name={name} />
                <b>{title}</b>
                <span>{effect}</span>
                <small>
                  {levels < Infinity ? words.level(levelOf(setup, name) + 1, levels) : words.once}
                </small>
                {noteOn?.(name)}
              </button>
            );
          })}
        </div>
        <p class="aside">
          {children} {words.keptForRun}
        </p>
        <HeldUpgrades setup={setup} />
      </div>
    </Sheet>
  );
}

/** Those that last, each with its level. */
function HeldUpgrades({ setup }: { setup: TankSetup }): VNode | null {
  const held = UPGRADE_NAMES.filter((name) => UPGRADES[name].levels < Infinity && levelOf(setup, name) > 0);
  if (held.length === 0) return null;
  return (
    <ul class="held-upgrades" aria-label={words.held}>
      {held.map((name) => (
        <li key={name} title={words.upgrades[name][1]}>
          <UpgradeIcon name={name} />
          {words.upgrades[name][0]} {levelOf(setup, name)}
        </li>
      ))}
    </ul>
  );
}
