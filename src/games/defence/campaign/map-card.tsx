import type { VNode } from "preact";
import type { Records } from "../../../engine/saves/records.ts";
import { Icon } from "../../../engine/ui/icon.tsx";
import { CAMPAIGN_TABLE } from "../maps/campaign-table.ts";
import { Thumbnail } from "../screens/thumbnail.tsx";
import type { Difficulty } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { localName } from "../words/listing.ts";
import { EarnedStars } from "./earned-stars.tsx";
import { describeChallenge } from "./labels.ts";
import type { MapEntry, Mode } from "./map-entries.ts";
import { starsOn } from "./records.ts";

interface Props {
  readonly entry: MapEntry;
  readonly records: Records;
  readonly difficulty: Difficulty;
  readonly mode: Mode;
  readonly isNext: boolean;
  readonly play: () => void;
}

/** One button, which plays the map in the page's mode and on its difficulty. */
export function MapCard({ entry, records, difficulty, mode, isNext, play }: Props): VNode {
  const { number, map, isOpen } = entry;
  const challenge = mode === "challenge" ? CAMPAIGN_TABLE[number - 1]?.challenge : undefined;
  return (
    <button class={isNext ? "map primary" : "map"} disabled={!isOpen} onClick={play}>
      <Thumbnail map={map} />
      <b>
        {number} {localName(map.name)}
      </b>
      <span class="idea">{challenge ? describeChallenge(challenge) : t.campaign.ideas[number - 1]}</span>
      <span class="standing">
        {!isOpen && <Icon name="lock" />}
        {standingOf(entry, mode)}
      </span>
      <EarnedStars
        chosen={difficulty}
        starsOn={(each) => starsOn(records, number, each)}
        hasFlagOn={(each) => starsOn(records, number, each, true) > 0}
      />
    </button>
  );
}

function standingOf({ number, map, isOpen, best, saved }: MapEntry, mode: Mode): string {
  if (!isOpen) return mode === "campaign" ? t.campaign.winFirst(number - 1) : t.campaign.winItFirst;
  if (saved) return t.defence[mode === "endless" ? "endlessUnderWay" : "underWay"](saved.standing.wave ?? 1);
  if (mode === "challenge") return best ? t.campaign.challengeDone : t.campaign.notDone;
  if (mode === "endless") return best ? t.defence.endlessBest(best) : t.campaign.noBest;
  return t.defence.waves(map.waves.length);
}
