import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { OnlineRun } from "../../../engine/game/online-game.ts";
import type { Phase } from "../../../engine/game/run.ts";
import { useUi } from "../../../engine/ui/context.ts";
import type { RoomVisit } from "../room-visit.ts";
import { Calls } from "./calls.ts";
import { FieldSigns } from "./field-signs.tsx";
import { Marking } from "./marking.tsx";
import { RoomPanel } from "./room-panel.tsx";
import { showNames } from "./show-names.ts";
import { showNews } from "./show-news.ts";
import { SHOWN_MS, Signs } from "./signs.ts";
import { useCallInput } from "./use-call-input.ts";
import { words } from "./words/index.ts";

export interface RoomOverlayProps {
  readonly visit: RoomVisit;
  readonly run: OnlineRun;
  readonly phase: Phase;
}

/** All that tells a player, during a match, that there are other people in it. Its parts are areas of the page's grid. */
export function RoomOverlay({ visit, run, phase }: RoomOverlayProps): VNode {
  const { speaker, input } = useUi();
  const signs = useMemo(() => new Signs(), []);
  const calls = useMemo(() => new Calls({ visit, run, signs, speaker }), [visit, run, signs, speaker]);
  const menu = useCallInput(calls);
  const isFieldShown = phase !== "curtain" && phase !== "result";
  const hasSeat = visit.client.ownSeats.value.length > 0;
  const onPad = input.device.value === "pad";

  useLayoutEffect(() => () => signs.clear(), [signs]);
  useLayoutEffect(() => menu.close(), [phase]);
  useLayoutEffect(() => calls.listen(), [calls]);
  useLayoutEffect(() => showNews(visit, signs), [visit, signs]);
  useLayoutEffect(
    () => (isFieldShown ? showNames(visit, run, signs) : undefined),
    [visit, run, signs, isFieldShown],
  );

  useLayoutEffect(() => {
    // No button of a small panel can show a stick.
    if (isFieldShown && onPad)
      signs.lines.add("tip", { text: words.calls.hints.pad, isTip: true }, SHOWN_MS.line);
  }, [signs, isFieldShown, onPad]);

  return (
    <>
      {isFieldShown && <FieldSigns visit={visit} run={run} signs={signs} />}
      {isFieldShown && menu.isOpen && hasSeat && <Marking calls={calls} close={menu.close} />}
      <RoomPanel visit={visit} signs={signs} menu={menu} />
    </>
  );
}
