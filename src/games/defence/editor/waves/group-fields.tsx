import type { Ref, VNode } from "preact";
import { useUi } from "../../../../engine/ui/context.ts";
import { Options } from "../../../../engine/ui/options.tsx";
import { LIMITS } from "../../maps/schema.ts";
import { Picture } from "../../screens/parts.tsx";
import type { Group } from "../../sim/map.ts";
import type { EnemyKind } from "../../sim/rules.ts";
import { t } from "../../words/index.ts";
import type { MapEditorNeeds } from "../screens/needs.ts";
import { NumberField } from "../screens/number-field.tsx";
import { EnemyPicker } from "./enemy-picker.tsx";
import { ListTiles } from "./list-tiles.tsx";
import { STEPS } from "./timing.ts";
import { waveWords } from "./words/index.ts";

interface Props {
  readonly needs: MapEditorNeeds;
  readonly firstField: Ref<HTMLButtonElement>;
}

/** The chosen group. All that a drag can do to it can be done here too. */
export function GroupFields({ needs: { editor, waves }, firstField }: Props): VNode {
  const { pages } = useUi();
  const { group } = waves;
  const pick = (onPick: (kind: EnemyKind) => void, current?: EnemyKind): void =>
    pages.open({
      name: "enemyPicker",
      render: () => (
        <EnemyPicker {...{ onPick, current }} map={editor.map.value} wave={waves.waves.chosen + 1} />
      ),
    });
  const number = (of: Group, part: "count" | "at" | "gap", least: number, most: number): VNode => (
    <NumberField
      key={`${part} ${waves.waves.chosen} ${waves.groups.chosen}`}
      {...{ least, most }}
      label={waveWords.fields[part]}
      value={of[part]}
      step={part === "count" ? 1 : STEPS[part]}
      onChange={(value) => waves.setGroupNumber(part, value)}
    />
  );
  const routes = editor.map.value.routes.map((_, index) => [index + 1, String(index + 1)] as const);
  return (
    <div class="group-fields">
      <h3>{waveWords.group}</h3>
      <ListTiles
        of="groups"
        list={waves.groups}
        onAdd={() => pick((kind) => waves.addGroup(kind))}
        onEdit={(edit) => waves.editGroups(edit)}
      />
      {group && (
        <>
          <button
            ref={firstField}
            class="enemy-choice"
            aria-label={`${waveWords.changeEnemy}: ${t.defence.enemies[group.kind][0]}`}
            onClick={() => pick((kind) => waves.changeGroup({ kind }), group.kind)}
          >
            <Picture name={group.kind} label="" />
            <span>
              <b>{t.defence.enemies[group.kind][0]}</b>
              <small>{waveWords.changeEnemy}</small>
            </span>
          </button>
          {number(group, "count", 1, LIMITS.enemiesInWave)}
          {number(group, "at", 0, LIMITS.seconds)}
          {number(group, "gap", 0, LIMITS.gap)}
          {group.route > routes.length && group.route > 1 ? (
            <button class="danger" onClick={() => waves.changeGroup({ route: 1 })}>
              {waveWords.useFirstRoute(group.route)}
            </button>
          ) : (
            routes.length > 1 && (
              <Options
                label={waveWords.fields.route}
                options={routes}
                value={group.route}
                onChoose={(route) => waves.changeGroup({ route })}
              />
            )
          )}
        </>
      )}
    </div>
  );
}
