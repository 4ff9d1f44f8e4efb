import type { ComponentChildren, VNode } from "preact";
import { labelOfWorld } from "../labels.ts";
import type { TankRun } from "../play/tank-run.ts";
import { worldOf } from "../stages/world-names.ts";
import { localName, t } from "../words/index.ts";
import { ControlHints } from "./control-hints.tsx";
import { PadJoining } from "./pad-joining.tsx";

/** Such as "02" or "stage-2", which a stage gets from its file. Under the stage's number, it says nothing. */
const ONLY_A_NUMBER = /^(stage|level|map|第)?[\s_-]*\d{1,3}\s*关?$/i;

/** What the curtain says before a stage. */
export function Curtain({ run, children }: { run: TankRun; children?: ComponentChildren }): VNode {
  const { log, stage, list } = run;
  return (
    <div>
      {(!list.id || log.state.world) && <p>{labelOfWorld(worldOf(log.state))}</p>}
      <h2>{t.tanks.stage(log.state.stageNumber)}</h2>
      {/* A player's own name for a stage is never translated. */}
      {stage && !ONLY_A_NUMBER.test(stage.name) && (
        <p class="name">{list.id ? stage.name : localName(stage.name)}</p>
      )}
      {children}
      <ControlHints run={run} goal={t.tanks.goal} />
      {log.position > 0 && <PadJoining seating={run.seating} onChange={() => run.begin(log.setup)} />}
    </div>
  );
}
