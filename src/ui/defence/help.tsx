import type { VNode } from "preact";
import { ENEMY_KINDS, RULES, TOWER_KINDS } from "../../defence/sim/rules.ts";
import { takePortraits } from "../../defence/view/portraits.ts";
import { ENEMY_WORDS, TOWER_WORDS } from "../../defence/words.ts";
import { useApp } from "../context.ts";
import { type Entry, Gallery } from "../gallery.tsx";
import { Sheet } from "../sheet.tsx";

const TOWERS = TOWER_KINDS.map((kind): Entry => {
  const [name, text] = TOWER_WORDS[kind];
  return [`${kind} 3`, `${name}, ${RULES.towers[kind].levels[0].price}`, text];
});
const ENEMIES = ENEMY_KINDS.map((kind): Entry => [kind, ...ENEMY_WORDS[kind]]);

const KEYS = [
  ["Choose a tower", "1-6"],
  ["Go to a slot", "Arrows", "Q", "E"],
  ["Build, upgrade", "Enter"],
  ["Aim", "T"],
  ["Sell", "X"],
  ["Next wave", "N"],
  ["Speed", "F"],
  ["Camera", "C"],
  ["Clip", "R", "V"],
  ["Pause", "Esc", "P"],
];

export function DefenceHelp(): VNode {
  const app = useApp();
  return (
    <Sheet label="Tower defence help" class="dialog" scrolls>
      <div class="card page compact">
        <header>
          <h2>Tower defence</h2>
          <button class="primary" onClick={() => app.back()}>
            Back
          </button>
        </header>
        <div class="columns">
          <div>
            <h3>How to play</h3>
            <p>
              Stop the waves before they reach your base. Click a slot to build the chosen tower, or tap it
              twice. Pick a tower to upgrade it, or to sell it for {RULES.refundPercent}% of its cost. You can
              build in a pause.
            </p>
            <h3>Keys</h3>
            <dl class="controls">
              {KEYS.map(([action, ...keys]) => (
                <>
                  <dt>{action}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </>
              ))}
            </dl>
          </div>
          <Gallery title="Towers" entries={TOWERS} by={takePortraits} />
          <Gallery title="Enemies" entries={ENEMIES} by={takePortraits} />
        </div>
      </div>
    </Sheet>
  );
}
