import type { VNode } from "preact";
import { openEditor } from "../app/doors.ts";
import { TankRun } from "../app/tank-run.ts";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";

/** Leaves a tank run. A stage that came by link is in no list, so this is also its way into the editor. */
export function WaysOut(): VNode {
  const app = useApp();
  const { run } = app;
  const stage = run instanceof TankRun && !run.home && run.course.stages.length === 1 && run.stage;
  return (
    <>
      {stage && <button onClick={() => openEditor(app, { stage })}>{t.stages.editCopy}</button>}
      <button onClick={() => app.toMenu()}>{run?.home ? t.editor.title : t.common.menu}</button>
    </>
  );
}
