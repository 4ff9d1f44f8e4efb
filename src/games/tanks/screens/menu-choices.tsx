import type { VNode } from "preact";
import type { GameHost } from "../../../engine/game/host.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { Dial } from "../../../engine/ui/dial.tsx";
import { labelOfParty } from "../labels.ts";
import { MODE_NAMES } from "../play/mode.ts";
import { partyOf, peopleOf } from "../play/party.ts";
import { recommendsFrontline } from "../play/recommendation.ts";
import type { RunMaker } from "../play/run-maker.ts";
import { highScoreOf } from "../play/stage-list.ts";
import type { TankSettings } from "../settings.ts";
import { DIFFICULTIES, RULE_SET_NAMES } from "../sim/rules.ts";
import { t } from "../words/index.ts";
import { OpenDial } from "./open-dial.tsx";
import "./menu-choices.css";

/** The arrows of Players go round these. Any other party is made on the join screen. */
const PARTIES = [partyOf(1), partyOf(2), partyOf(1, 1), partyOf(3), partyOf(4), partyOf(1, 3)];

interface Props extends Pick<GameHost, "records" | "gamepads"> {
  readonly settings: TankSettings;
  readonly maker: Pick<RunMaker, "mode" | "modeName" | "choicesFor">;
  readonly stage: number | undefined;
  readonly start: () => void;
  readonly openSeats: () => void;
  readonly continueButton?: VNode;
}

/** The front of the menu: Start, and what it will start. */
export function MenuChoices(props: Props): VNode {
  const { settings, records, maker, start, openSeats, continueButton } = props;
  const { mode } = maker;
  const { rules, difficulty, party } = maker.choicesFor(mode);
  const parties = PARTIES.filter(({ length }) => length >= (mode?.leastSeats ?? 1));
  const recommends = !mode && rules !== "frontline" && recommendsFrontline(records);
  const about = mode ? t.modes[mode.name][1] : t.menu.ruleSets[rules][1];
  const note = useNote(props);
  return (
    <div class="choices">
      {continueButton}
      <button class={continueButton ? undefined : "primary"} onClick={start}>
        {t.menu.start}
      </button>
      <div class="way-to-play">
        <OpenDial
          label={t.modes.label}
          values={MODE_NAMES}
          value={maker.modeName.value}
          wordOf={(name) => t.modes[name][0]}
          onTurn={(name) => (maker.modeName.value = name)}
        />
        <OpenDial
          label={t.menu.rules}
          values={mode?.fixed?.rules ? [rules] : RULE_SET_NAMES}
          value={rules}
          wordOf={(name) => t.menu.ruleSets[name][0]}
          onTurn={(each) => settings.change({ rules: each })}
          recommended={recommends ? "frontline" : undefined}
        >
          {recommends ? <b data-value="frontline">{t.modes.tryFrontline}</b> : about}
        </OpenDial>
      </div>
      <div class="two-columns dials">
        <Dial
          label={t.menu.players}
          values={parties}
          value={parties.find((each) => labelOfParty(each) === labelOfParty(party)) ?? party}
          wordOf={(each) => labelOfParty(each, mode?.name === "versus")}
          note={t.seats.choose}
          onTurn={(crew) => settings.change({ crew })}
          onOpen={openSeats}
        />
        <Dial
          label={t.common.difficulty}
          values={mode?.fixed?.difficulty ? [difficulty] : DIFFICULTIES}
          value={difficulty}
          wordOf={(each) => t.common.difficulties[each]}
          onTurn={(each) => settings.change({ difficulty: each })}
        />
      </div>
      {note && <p class="menu-note">{note}</p>}
    </div>
  );
}

/** What the party lacks, or else the best result with these choices. */
function useNote({ records, gamepads, maker, stage }: Props): string | undefined {
  const onTouch = useUi().input.device.value === "touch";
  const { mode } = maker;
  const choices = { ...maker.choicesFor(mode), stage };
  const others = onTouch ? 1 : 2 + Number(choices.party.includes("touch"));
  const lacking = peopleOf(choices.party).length - others - gamepads.inUse.value.length;
  if (lacking > 0)
    return onTouch && choices.party.length === 2 ? t.menu.secondPlayerNeeds : t.seats.needsPads(lacking);
  if (mode) return mode.describeBest?.(records, choices);
  const highScore = highScoreOf(records, choices.rules);
  return highScore > 0 ? t.menu.highScore(highScore) : undefined;
}
