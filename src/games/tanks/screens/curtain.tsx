import type { ComponentChildren, VNode } from "preact";
import { useUi } from "../../../engine/ui/context.ts";
import { Keys, SteeringKeys } from "../../../engine/ui/keys.tsx";
import { labelOfWorld } from "../labels.ts";
import { peopleOf } from "../play/party.ts";
import type { TankRun } from "../play/tank-run.ts";
import { bossKindOf } from "../sim/bosses/arrival.ts";
import { worldOf } from "../stages/world-names.ts";
import { localName, t } from "../words/index.ts";

/** Such as "02" or "stage-2", which a stage gets from its file. Under the stage's number, it says nothing. */
const ONLY_A_NUMBER = /^(stage|level|map|第)?[\s_-]*\d{1,3}\s*关?$/i;

/** What the curtain says before a stage. */
export function Curtain({ run, children }: { run: TankRun; children?: ComponentChildren }): VNode {
  const { log, stage, list } = run;
  const kind = bossKindOf(log.state);
  const boss = kind && t.bosses.kinds[kind];
  return (
    <div>
      {(!list.id || log.state.world) && <p>{labelOfWorld(worldOf(log.state))}</p>}
      <h2>{t.tanks.stage(log.state.stageNumber)}</h2>
      {/* A player's own name for a stage is never translated. */}
      {stage && !ONLY_A_NUMBER.test(stage.name) && (
        <p class="name">{list.id ? stage.name : localName(stage.name)}</p>
      )}
      {children}
      <ControlHints run={run} goal={boss ? `${t.bosses.ahead(boss[0])} ${boss[1]}` : t.tanks.goal} />
    </div>
  );
}

/** The foot of a curtain, in any mode. */
export function ControlHints({ run, goal }: { run: Pick<TankRun, "seating">; goal: string }): VNode {
  const device = useUi().input.device.value;
  return (
    <p class="hint">
      {device !== "touch" && <Hints pair={peopleOf(run.seating.party).length > 1 && device === "keys"} />}
      <span class="goal">{goal}</span>
    </p>
  );
}

function Hints({ pair }: { pair: boolean }): VNode {
  return (
    <>
      {(pair ? ([1, 2] as const) : ([1] as const)).map((player) => (
        <span key={player} class={pair ? "goal" : undefined}>
          {pair && `${t.common.player(player - 1)} `}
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
