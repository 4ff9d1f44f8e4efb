import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { pickFiles } from "../../../engine/browser/files.ts";
import type { ChoicesProps } from "../../../engine/game/online-game.ts";
import { Dial } from "../../../engine/ui/dial.tsx";
import { explain } from "../../../engine/words/explain.ts";
import { MAPS } from "../maps/campaign.ts";
import { readMapFile } from "../read-map-file.ts";
import { Thumbnail } from "../screens/thumbnail.tsx";
import type { DefenceMap } from "../sim/map.ts";
import { t } from "../words/index.ts";
import { localName } from "../words/listing.ts";
import { excessOf, type RoomSettings } from "./settings.ts";
import { words } from "./words/index.ts";
import "./room-choices.css";

const NUMBERS = MAPS.map((_, index) => index + 1);
/** The host's own map has this number on the dial, as in a setup. */
const OWN = 0;

/** Every map is open in a room, whatever its host has won. */
export function RoomChoices(props: ChoicesProps<RoomSettings>): VNode {
  const { settings, change } = props;
  const { stage, endless } = settings;
  const [problem, setProblem] = useState("");
  // A file takes a while to pick, and the settings may change meanwhile.
  const latest = useRef(props);
  latest.current = props;
  // It stays on the dial while the host looks at the others.
  const own = useRef<DefenceMap | undefined>(undefined);
  if (typeof stage !== "number") own.current = stage;
  const number = typeof stage === "number" ? stage : OWN;
  const map = MAPS[number - 1] ?? own.current;

  const choose = (chosen: Partial<RoomSettings>): void => {
    setProblem("");
    latest.current.change?.({ ...latest.current.settings, ...chosen });
  };
  const open = ([file]: File[]): void => {
    if (!file) return;
    readMapForRoom(file).then(
      (read) => choose({ stage: read }),
      (error: unknown) => setProblem(t.problems.cannotOpen(file.name, explain(error))),
    );
  };
  return (
    <div class="defence-choices">
      {map && <Thumbnail map={map} />}
      <Dial
        label={words.map}
        values={change ? [...NUMBERS, ...(own.current ? [OWN] : [])] : [number]}
        value={number}
        wordOf={() => (number === OWN ? (map?.name ?? "") : `${number} ${localName(map?.name ?? "")}`)}
        onTurn={(turned) => choose({ stage: turned === OWN ? (own.current ?? 1) : turned })}
      />
      <Dial
        label={words.waves}
        values={change ? [false, true] : [endless]}
        value={endless}
        wordOf={(isEndless) => (isEndless ? t.listing.endless : t.defence.waves(map?.waves.length ?? 0))}
        onTurn={(isEndless) => choose({ endless: isEndless })}
      />
      {change && <button onClick={() => pickFiles(open)}>{t.defence.openMap}</button>}
      <p class="warning" role="alert">
        {problem}
      </p>
    </div>
  );
}

async function readMapForRoom(file: File): Promise<DefenceMap> {
  const map = await readMapFile(file);
  const excess = excessOf(map);
  if (excess) throw new Error(words.excesses[excess.of](excess.found, excess.most));
  return map;
}
