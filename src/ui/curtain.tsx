import type { VNode } from "preact";
import type { Screen } from "../app/screen.ts";
import { TankRun } from "../app/tank-run.ts";
import { hands } from "../platform/hands.ts";
import { localName, t } from "../words/words.ts";
import { useApp } from "./context.ts";
import { Keys, SteeringKeys } from "./keys.tsx";

/** Shut while it has a stage to announce. It stays in the page so that it can slide open. */
export function Curtain({ screen }: { screen: Screen }): VNode {
  return (
    <div class={screen.name === "curtain" ? "curtain shut" : "curtain"}>
      {screen.name === "ready" && <h2 class="ready">{t.common.getReady}</h2>}
      {screen.name === "curtain" && (
        <div>
          <h2>{t.common.stage(screen.stage)}</h2>
          <Name />
          <p class="hint">
            {hands.value !== "touch" && <Hints />}
            <span class="goal">{t.tanks.goal}</span>
          </p>
        </div>
      )}
    </div>
  );
}

/** A player's own name for a stage is never translated. */
function Name(): VNode | null {
  const { run } = useApp();
  if (!(run instanceof TankRun) || !run.stage) return null;
  return <p class="name">{run.course.id ? run.stage.name : localName(run.stage.name)}</p>;
}

function Hints(): VNode {
  const { run } = useApp();
  const pair = run instanceof TankRun && run.party.crew === "two" && hands.value === "keys";
  return (
    <>
      {(pair ? ([1, 2] as const) : ([1] as const)).map((player) => (
        <span key={player} class={pair ? "goal" : undefined}>
          {pair && `${t.tanks.player(player - 1)} `}
          <SteeringKeys player={player} /> {t.tanks.drive}
          {"\u2003"}
          <Keys action={`fire${player}`} first={pair} /> {t.tanks.fire}
        </span>
      ))}
      <span>
        <Keys action="camera" /> {t.tanks.camera}
      </span>
      <span>
        <Keys action="clip" /> {t.tanks.clip}
      </span>
    </>
  );
}
