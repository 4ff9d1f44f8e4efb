import type { VNode } from "preact";
import { ClipButtons } from "../../../engine/game/clip-buttons.tsx";
import type { RunScreenProps } from "../../../engine/game/run.ts";
import type { Records } from "../../../engine/saves/records.ts";
import { ResultSheet } from "../../../engine/ui/result-sheet.tsx";
import { describeTerms } from "../campaign/labels.ts";
import { bestOf } from "../campaign/records.ts";
import type { WaveStart } from "../debrief/debrief.ts";
import { DebriefPanel } from "../debrief/debrief-panel.tsx";
import type { DefenceRun } from "../play/defence-run.ts";
import { starsOf } from "../sim/step.ts";
import { t } from "../words/index.ts";
import { localName } from "../words/listing.ts";
import { Stars } from "./parts.tsx";

interface Props extends RunScreenProps {
  readonly run: DefenceRun;
  readonly records: Records;
  /** The buttons that lead away from the map. */
  readonly exit: VNode;
  /** Goes back to before a wave. A room cannot. */
  readonly practise?: (start: WaveStart) => void;
}

export function Result(props: Props): VNode {
  return props.run.state.outcome === "won" ? <Won {...props} /> : <Lost {...props} />;
}

function Won(props: Props): VNode {
  const { run, purpose } = props;
  const { lives, setup } = run.state;
  return (
    <ResultSheet
      label={t.common.victory}
      class="late"
      buttons={<Buttons {...props} next={run.hasNext && purpose === "play"} />}
    >
      <h2 class="gold">{t.common.victory}</h2>
      <Stars count={starsOf(run.state)} />
      <p>
        {t.defence.held(localName(setup.map.name), lives, setup.map.lives)}{" "}
        {lives < setup.map.lives && t.defence.loseNone}
      </p>
      <Details {...props} />
    </ResultSheet>
  );
}

function Lost(props: Props): VNode {
  const { run, records } = props;
  const { wave, wavesHeld, setup } = run.state;
  const best = bestOf(records, "bestWaves", setup);
  return (
    <ResultSheet label={t.defence.overrun} class="late" buttons={<Buttons {...props} next={false} />}>
      <h2 class="bricks">{t.defence.overrun}</h2>
      {setup.endless ? (
        <p class="score">{t.defence.wavesHeld(wavesHeld, best)}</p>
      ) : (
        <p>{t.defence.fell(localName(setup.map.name), wave, setup.map.waves.length)}</p>
      )}
      <Details {...props} />
    </ResultSheet>
  );
}

function Details({ run: { log }, purpose, practise }: Props): VNode {
  return (
    <>
      <p>{describeTerms(log.setup)}</p>
      {purpose === "practice" && <p>{t.campaign.noRecords}</p>}
      <DebriefPanel {...{ log, practise }} />
    </>
  );
}

function Buttons({ next, run, purpose, actions, exit }: Props & { next: boolean }): VNode {
  // Whoever has won a test is done with it, so the way back to the editor comes first.
  const isDone = purpose === "test" && run.state.outcome === "won";
  return (
    <>
      {isDone && exit}
      {next && (
        <button class="primary" onClick={actions.next}>
          {t.defence.nextMap}
        </button>
      )}
      <button class={next || isDone ? undefined : "primary"} onClick={actions.retry}>
        {t.common.retry}
      </button>
      <ClipButtons actions={actions} endsRun />
      {!isDone && exit}
    </>
  );
}
