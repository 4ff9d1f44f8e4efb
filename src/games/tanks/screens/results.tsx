import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ClipButtons } from "../../../engine/game/clip-buttons.tsx";
import { LeaveButton } from "../../../engine/game/leave-button.tsx";
import type { RunScreenProps } from "../../../engine/game/run.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { ResultSheet } from "../../../engine/ui/result-sheet.tsx";
import type { TankRun } from "../play/tank-run.ts";
import { isBaseRuined } from "../sim/combat/hits.ts";
import { t } from "../words/index.ts";
import { PadJoining } from "./pad-joining.tsx";
import { Tally, useCount } from "./tally.tsx";
import "./results.css";

/** The tune of the result comes first. */
const FANFARE_DELAY_MS = 3500;

interface Props extends RunScreenProps {
  readonly run: TankRun;
  /** More buttons, before the one that leaves. */
  readonly children: ComponentChildren;
  /** What a win has earned besides points. */
  readonly awards?: VNode;
}

export function Result(props: Props): VNode {
  const Screen = { cleared: Cleared, victory: Victory, gameOver: GameOver }[props.run.result().name];
  return <Screen {...props} />;
}

function Cleared(props: Props): VNode {
  const { run, actions } = props;
  const { state } = run.log;
  const count = useCount(run);
  return (
    <ResultSheet
      label={t.tanks.cleared(state.stageNumber)}
      isCard
      busy={count.running}
      buttons={
        <Buttons
          {...props}
          label={run.leftToBot ? t.common.retry : t.tanks.nextStage}
          onClick={actions.next}
        />
      }
    >
      <div class="verdict">
        <h2>{t.tanks.cleared(state.stageNumber)}</h2>
        {props.awards}
        {run.leftToBot && <p class="aside">{t.tanks.leftToBot}</p>}
      </div>
      <Tally run={run} count={count} />
    </ResultSheet>
  );
}

function Victory(props: Props): VNode {
  const { run, actions } = props;
  const { state } = run.log;
  const count = useCount(run);
  const { stages } = run.list;
  const secondRound = run.goesOn && !run.leftToBot && state.stageNumber === stages.length;
  return (
    <ResultSheet
      label={t.common.victory}
      busy={count.running}
      buttons={
        <Buttons
          {...props}
          label={secondRound ? t.tanks.secondRound : t.tanks.playAgain}
          onClick={actions.next}
        />
      }
    >
      <div class="verdict">
        <h2 class="gold">{t.common.victory}</h2>
        <p>{stages.length > 1 ? t.tanks.won : t.tanks.held}</p>
        {props.awards}
        <HighScore {...props} />
      </div>
      <Tally run={run} count={count} />
    </ResultSheet>
  );
}

function GameOver(props: Props): VNode {
  const { run, actions } = props;
  const { state } = run.log;
  const count = useCount(run);
  const [first, second] = t.tanks.gameOver;
  return (
    <ResultSheet
      label={`${first} ${second}`}
      class="lost"
      busy={count.running}
      buttons={<Buttons {...props} label={t.common.retry} onClick={actions.retry} />}
    >
      <div class="verdict">
        <h2 class="bricks">
          {first} <br />
          {second}
        </h2>
        <p>{t.tanks[isBaseRuined(state) ? "baseFell" : "lastTankFell"](state.stageNumber)}</p>
        <HighScore {...props} />
      </div>
      <Tally run={run} count={count} />
    </ResultSheet>
  );
}

/** Plays once if a record is beaten. */
export function useFanfare(beaten: boolean): void {
  const { speaker } = useUi();
  useEffect(() => {
    const timer = beaten
      ? setTimeout(() => speaker.play({ name: "high-score", pan: 0 }), FANFARE_DELAY_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [speaker, beaten]);
}

function HighScore({ run: { score, highScore }, purpose }: Props): VNode | null {
  const counts = purpose === "play";
  const beaten = counts && score > highScore;
  useFanfare(beaten);
  if (!counts || (!beaten && highScore === 0)) return null;
  return <p class="score">{beaten ? t.tanks.newHighScore : t.menu.highScore(highScore)}</p>;
}

function Buttons({
  run,
  label,
  onClick,
  purpose,
  actions,
  children,
}: Props & { label: string; onClick: () => void }): VNode {
  return (
    <>
      <button class="primary" onClick={onClick}>
        {label}
      </button>
      <ClipButtons actions={actions} endsRun={run.result().name !== "cleared"} />
      {children}
      <LeaveButton purpose={purpose} actions={actions} />
      <PadJoining seating={run.seating} />
    </>
  );
}
