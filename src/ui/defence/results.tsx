import type { VNode } from "preact";
import type { DefenceRun } from "../../app/defence/run.ts";
import { starsOf } from "../../defence/sim/step.ts";
import { useApp } from "../context.ts";
import { Sheet } from "../sheet.tsx";
import { Stars } from "./parts.tsx";

export function Won({ run }: { run: DefenceRun }): VNode {
  const { lives, setup, kills } = run.state;
  return (
    <Sheet label="Map won" class="finale late" sudden>
      <h2 class="gold">Victory</h2>
      <Stars count={starsOf(run.state)} />
      <p>
        {setup.map.name} held, with {lives} of {setup.map.lives} lives and {kills} kills.
        {lives < setup.map.lives && " Lose none for three stars."}
      </p>
      <Onward next={run.hasNext && !run.recorder.practice} />
    </Sheet>
  );
}

export function Lost({ run }: { run: DefenceRun }): VNode {
  const { wave, wavesHeld, setup } = run.state;
  const best = useApp().services.defenceSaves.progress.bestWaves[setup.mapNumber];
  return (
    <Sheet label="Map lost" class="finale late" sudden>
      <h2 class="bricks">Overrun</h2>
      <p>
        {setup.map.name} fell in wave {wave}
        {!setup.endless && ` of ${setup.map.waves.length}`}.
      </p>
      {setup.endless && (
        <p class="score">
          Waves held {wavesHeld}
          {best !== undefined && `, best ${best}`}
        </p>
      )}
      <Onward next={false} />
    </Sheet>
  );
}

function Onward({ next }: { next: boolean }): VNode {
  const app = useApp();
  return (
    <div class="choices row">
      {next && (
        <button class="primary" onClick={() => app.advance()}>
          Next map
        </button>
      )}
      <button class={next ? undefined : "primary"} onClick={() => app.retry()}>
        Retry
      </button>
      <button onClick={() => app.camcorder.clip()}>Clip</button>
      <button onClick={() => app.toMenu({ name: "maps", back: { name: "menu" } })}>Maps</button>
    </div>
  );
}
