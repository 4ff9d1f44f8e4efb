import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ChoicesProps } from "../../../engine/game/online-game.ts";
import { Dial } from "../../../engine/ui/dial.tsx";
import { describeChallenge } from "../campaign/labels.ts";
import type { MapDraft } from "../editor/draft.ts";
import type { DefenceHost } from "../host.ts";
import { KeepMap } from "../library/own-map-buttons.tsx";
import { draftOfPlayed } from "../library/own-map-run.ts";
import type { OwnMaps } from "../library/own-maps.ts";
import { words as libraryWords } from "../library/words/index.ts";
import { MAPS } from "../maps/campaign.ts";
import { CAMPAIGN_TABLE } from "../maps/campaign-table.ts";
import { readMap } from "../maps/read.ts";
import { Thumbnail } from "../screens/thumbnail.tsx";
import type { DefenceMap } from "../sim/map.ts";
import { DIFFICULTIES } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { localName } from "../words/listing.ts";
import { MapPicker } from "./map-picker.tsx";
import type { RoomSettings } from "./settings.ts";
import { useDroppedMap } from "./use-dropped-map.ts";
import { words } from "./words/index.ts";
import "./room-choices.css";

const NUMBERS = MAPS.map((_, index) => index + 1);
/** The host's own map has this number on the dial, as in a setup. */
const OWN = 0;

interface Props extends ChoicesProps<RoomSettings> {
  readonly host: DefenceHost;
  readonly ownMaps: OwnMaps;
}

/** Every map is open in a room, whatever its host has won. */
export function RoomChoices({ settings, change, host, ownMaps }: Props): VNode | null {
  const { pages, library, notices } = host;
  const { stage, difficulty, challenge, endless } = settings;
  const choose = (chosen: Partial<RoomSettings>): void => {
    notices.dismissCannotOpen();
    const next = { ...settings, ...chosen };
    change?.({ ...next, challenge: next.challenge && typeof next.stage === "number" });
  };
  const chooseOwn = (map: MapDraft): void => choose({ stage: readMap(map) });
  useDroppedMap(ownMaps, change && chooseOwn);
  // It stays on the dial while the host looks at the others.
  const own = useRef<DefenceMap | undefined>(undefined);
  if (typeof stage !== "number") own.current = stage;
  const number = typeof stage === "number" ? stage : OWN;
  const map = MAPS[number - 1] ?? own.current;
  if (!map) return null;

  const pickOwn = (picked: MapDraft): void => {
    pages.back();
    chooseOwn(picked);
  };
  const openPicker = (): void =>
    pages.open({ name: "roomMaps", render: () => <MapPicker {...{ library, ownMaps }} choose={pickOwn} /> });
  const name = number === OWN ? map.name : `${number} ${localName(map.name)}`;
  const waves = endless ? t.listing.endless : t.defence.waves(map.waves.length);
  const rule = challenge ? CAMPAIGN_TABLE[number - 1]?.challenge : undefined;
  const note = rule ? t.campaign.challengeIs(describeChallenge(rule)) : waves;
  return (
    <div class="defence-choices">
      <Thumbnail map={map} />
      {change ? (
        <>
          <Dial
            label={words.map}
            values={own.current ? [...NUMBERS, OWN] : NUMBERS}
            value={number}
            wordOf={() => name}
            note={note}
            onTurn={(turned) => choose({ stage: turned === OWN ? (own.current ?? 1) : turned })}
          />
          <Dial
            label={t.common.difficulty}
            values={DIFFICULTIES}
            value={difficulty}
            wordOf={(each) => t.common.difficulties[each]}
            note={t.campaign.difficulties[difficulty]}
            onTurn={(turned) => choose({ difficulty: turned })}
          />
          <div>
            <button
              aria-pressed={challenge}
              disabled={number === OWN}
              onClick={() => choose({ challenge: !challenge, endless: false })}
            >
              {t.listing.challenge}
            </button>
            <button aria-pressed={endless} onClick={() => choose({ endless: !endless, challenge: false })}>
              {t.listing.endless}
            </button>
          </div>
        </>
      ) : (
        <p>
          <bdi>{name}</bdi> <small>{t.common.difficulties[difficulty] + t.common.comma + note}</small>
        </p>
      )}
      <div>
        {change && (
          <>
            <button onClick={openPicker}>{libraryWords.mine}</button>
            <button onClick={host.pickFiles}>{t.defence.openMap}</button>
          </>
        )}
        {number === OWN && <KeepMap needs={host} map={draftOfPlayed(map)} label={libraryWords.keepMap} />}
      </div>
    </div>
  );
}

/** A player's marker round an empty slot, for their seat's card. */
export function SeatPicture(): VNode {
  return (
    <svg viewBox="0 0 16 16" shape-rendering="crispEdges">
      <path fill="currentColor" d="M1 1h14v14H1z" />
      <path fill="#222b45" d="M3 3h10v10H3z" />
      <path fill="#7885a6" d="M4 4h8v8H4z" />
      <path fill="#f6f8ff" d="M7.5 6h1v4h-1zM6 7.5h4v1H6z" />
    </svg>
  );
}
