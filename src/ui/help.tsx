import type { VNode } from "preact";
import { LOOK_BACK_SECONDS } from "../app/camcorder.ts";
import type { PortraitName } from "../tanks/view/portraits.ts";
import { useApp } from "./context.ts";
import { type Entry, Gallery } from "./gallery.tsx";
import { Icon } from "./icon.tsx";
import { Sheet } from "./sheet.tsx";

const YOUR_SIDE: readonly Entry<PortraitName>[] = [
  ["player", "You", "Three lives a stage, and a shield for 3 seconds each time you arrive."],
  ["base", "The base", "One bullet ruins it, even yours, and the game is over."],
];

const ENEMIES: readonly Entry<PortraitName>[] = [
  ["light", "Light", "One hit. 100 points."],
  ["medium", "Medium", "Two hits. 200 points."],
  ["heavy", "Heavy", "Three hits. 300 points."],
];

const TERRAIN: readonly Entry<PortraitName>[] = [
  ["brick", "Brick", "Shoot your way through."],
  ["steel", "Steel", "Stops tanks and bullets."],
  ["water", "Water", "Only bullets cross it."],
  ["grass", "Grass", "Hides the tanks under it."],
  ["sand", "Sand", "Tanks drive faster on it."],
];

export function Help(): VNode {
  const app = useApp();
  return (
    <Sheet label="Help" class="dialog" scrolls>
      <div class="card page">
        <header>
          <h2>How to play</h2>
          <button onClick={() => app.open("defenceHelp")}>Tower defence</button>
          <button class="primary" onClick={() => app.back()}>
            Back
          </button>
        </header>
        <p>Destroy all 20 enemy tanks before they reach your base.</p>
        <div class="columns">
          <div>
            <h3>Controls</h3>
            <Controls />
            <Gallery title="Your side" entries={YOUR_SIDE} />
          </div>
          <Gallery title="Enemies" entries={ENEMIES}>
            <p class="aside">
              Red tail lamps count the hits that a tank has left. Shoot a bullet to stop it.
            </p>
            <p class="aside">On Easy they wander. On Hard they hold their course, and reach you sooner.</p>
          </Gallery>
          <Gallery title="Terrain" entries={TERRAIN} />
        </div>
      </div>
    </Sheet>
  );
}

function Controls(): VNode {
  return (
    <dl class="controls">
      <dt>Drive</dt>
      <dd>
        <span class="cluster">
          {["W", "A", "S", "D"].map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
        </span>
        <span class="cluster" role="img" aria-label="or the arrow keys">
          {(["up", "left", "down", "right"] as const).map((key) => (
            <kbd key={key}>
              <Icon name={key} />
            </kbd>
          ))}
        </span>
      </dd>
      <dt>Fire</dt>
      <dd>
        <kbd>Click</kbd>
        <kbd>Space</kbd>
        <kbd>Enter</kbd>
      </dd>
      <dt>Camera</dt>
      <dd>
        <kbd>C</kbd>
      </dd>
      <dt>Record a clip</dt>
      <dd>
        <kbd>R</kbd>
      </dd>
      <dt>Clip the last {LOOK_BACK_SECONDS} s</dt>
      <dd>
        <kbd>V</kbd>
      </dd>
      <dt>Pause</dt>
      <dd>
        <kbd>Esc</kbd>
        <kbd>P</kbd>
      </dd>
      <dt>Mute</dt>
      <dd>
        <kbd>M</kbd>
      </dd>
    </dl>
  );
}
