import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { LevelLibrary } from "../../../engine/editing/level-library.ts";
import type { ChoicesProps } from "../../../engine/game/online-game.ts";
import { Dial } from "../../../engine/ui/dial.tsx";
import { Thumbnail, ThumbnailPatterns } from "../library/thumbnail.tsx";
import { MODE_NAMES } from "../play/mode.ts";
import { TANK_MODES } from "../play/modes.ts";
import { DIFFICULTIES, RULE_SET_NAMES } from "../sim/rules.ts";
import { t } from "../words/index.ts";
import { libraryWords } from "../words/library.ts";
import { chosenStageOf } from "./chosen-stage.ts";
import { MOST_PACK_STAGES, type RoomSettings } from "./settings.ts";
import { choiceIn, ownSourcesOf, sourcesFor, type StageSource, withMode, withStage } from "./stage-choice.ts";
import { words } from "./words/index.ts";
import "./room-choices.css";

interface Props extends ChoicesProps<RoomSettings> {
  readonly library: LevelLibrary;
}

interface DialsProps extends Required<Props> {
  /** Of the chosen stage. */
  readonly title: string;
}

/** The lobby's mode, rules and stage: dials for the host, and words for the others. */
export function RoomChoices({ settings, change, library }: Props): VNode {
  const { title, pictures } = useMemo(() => chosenStageOf(settings), [settings]);
  const { mode, rules } = asPlayed(settings);
  return (
    <div class="tank-choices">
      <div>
        <div class="stage-picture">
          <ThumbnailPatterns />
          {pictures.map((cells, index) => (
            <Thumbnail
              key={index}
              cells={cells}
              settings={{ values: { rules } }}
              isArena={mode === "versus"}
            />
          ))}
        </div>
        {change ? (
          <Dials {...{ settings, change, library }} title={title()} />
        ) : (
          <Summary settings={settings} title={title()} />
        )}
      </div>
    </div>
  );
}

function Dials(props: DialsProps): VNode {
  const { settings, change } = props;
  const { mode, rules, difficulty } = asPlayed(settings);
  const fixed = fixedIn(settings);
  return (
    <>
      <Dial
        label={t.modes.label}
        values={MODE_NAMES}
        value={mode}
        wordOf={(name) => t.modes[name][0]}
        onTurn={(name) => change(withMode(settings, name))}
      />
      <Dial
        label={t.menu.rules}
        values={fixed.rules ? [rules] : RULE_SET_NAMES}
        value={rules}
        wordOf={(name) => t.menu.ruleSets[name][0]}
        onTurn={(name) => change({ ...settings, rules: name })}
      />
      <Dial
        label={t.common.difficulty}
        values={fixed.difficulty ? [difficulty] : DIFFICULTIES}
        value={difficulty}
        wordOf={(name) => t.common.difficulties[name]}
        onTurn={(name) => change({ ...settings, difficulty: name })}
      />
      <StageDials {...props} />
    </>
  );
}

function StageDials({ settings, change, library: { packs }, title }: DialsProps): VNode {
  const own = useMemo(() => ownSourcesOf(packs), [packs]);
  const sources = settings.mode === "daily" ? [] : sourcesFor(settings, own);
  const source = sources.find((each) => choiceIn(each, settings));
  return (
    <div class="stage-dials">
      {source && own.length + Number(!!settings.pack) > 0 && (
        <Dial
          label={words.stagesFrom}
          values={sources}
          value={source}
          wordOf={labelOfSource}
          note={source.isCut && words.firstOnly(MOST_PACK_STAGES)}
          onTurn={({ choices: [first = {}] }) => change(withStage(settings, first))}
        />
      )}
      <Dial
        key="stage"
        label={settings.mode === "versus" ? words.arena : words.stage}
        values={source?.choices ?? []}
        value={(source && choiceIn(source, settings)) ?? {}}
        wordOf={() => title}
        onTurn={(choice) => change(withStage(settings, choice))}
      />
    </div>
  );
}

function Summary({ settings, title }: { settings: RoomSettings; title: string }): VNode {
  const { mode, rules, difficulty, pack } = asPlayed(settings);
  const rows = [
    [t.modes.label, t.modes[mode][0]],
    [t.menu.rules, t.menu.ruleSets[rules][0]],
    [t.common.difficulty, t.common.difficulties[difficulty]],
    ...(pack?.name ? [[words.stagesFrom, pack.name]] : []),
    [mode === "versus" ? words.arena : words.stage, title],
  ];
  return (
    <dl>
      {rows.flatMap(([label, value]) => [
        <dt>{label}</dt>,
        <dd>
          <bdi>{value}</bdi>
        </dd>,
      ])}
    </dl>
  );
}

function labelOfSource({ kind, name }: StageSource): string {
  return { builtIn: words.builtIn, single: libraryWords.loose, pack: name || t.stages.untitled }[kind];
}

function fixedIn({ mode }: RoomSettings): Partial<Pick<RoomSettings, "rules" | "difficulty">> {
  return TANK_MODES.find(({ name }) => name === mode)?.fixed ?? {};
}

/** The host's own choices are kept through a mode that ignores them. */
function asPlayed(settings: RoomSettings): RoomSettings {
  return { ...settings, ...fixedIn(settings) };
}
