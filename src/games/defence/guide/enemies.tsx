import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import type { Records } from "../../../engine/saves/records.ts";
import { Figures } from "../screens/figures.tsx";
import { Picture } from "../screens/parts.tsx";
import { listTraits, TraitTags } from "../screens/traits.tsx";
import { UNIT } from "../sim/map.ts";
import { ENEMY_KINDS, type EnemyKind, RULES } from "../sim/rules.ts";
import { traitsOf } from "../sim/special-enemies/table.ts";
import { t } from "../words/index.ts";
import { Entry } from "./entry.tsx";
import { enemiesMet } from "./met.ts";

const SHADOW = [14, 18, 29];

const perSecond = (speed: number): number => Math.round((speed * TICKS_PER_SECOND) / UNIT);

export function Enemies({ records }: { records: Records }): VNode {
  const met = enemiesMet(records);
  const kinds = ENEMY_KINDS.toSorted((one, other) => Number(met.has(other)) - Number(met.has(one)));
  return (
    <>
      <p>{t.guide.met(met.size, ENEMY_KINDS.length)}</p>
      <ul class="guide-entries">
        {kinds.map((kind) =>
          met.has(kind) ? (
            <EnemyEntry key={kind} kind={kind} />
          ) : (
            <Entry key={kind} picture={<Silhouette kind={kind} />} title="?" text={t.guide.unmet} />
          ),
        )}
      </ul>
    </>
  );
}

function EnemyEntry({ kind }: { kind: EnemyKind }): VNode {
  const words = t.guide;
  const [name, advice] = t.defence.enemies[kind];
  const { health, speed, reward, phases = [] } = traitsOf(RULES, kind);
  return (
    <Entry picture={<Picture name={kind} label={name} />} title={name} text={advice}>
      <Figures
        figures={[
          [words.health, health],
          [words.speed, perSecond(speed)],
          [words.pays, reward],
        ]}
      />
      <TraitTags traits={listTraits(RULES, kind)} />
      {phases.map((phase, index) => (
        <p key={index}>
          {words.phase(phase.atPercent, perSecond(phase.speed))}{" "}
          <TraitTags traits={listTraits(RULES, kind, index + 1)} />
        </p>
      ))}
    </Entry>
  );
}

/** A portrait has a plain backdrop, so all of it that differs from its corner is the enemy. */
function Silhouette({ kind }: { kind: EnemyKind }): VNode {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const canvas = holder.current?.querySelector("canvas");
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return;
    const image = context.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(image.data.buffer);
    const [backdrop] = pixels;
    pixels.forEach((pixel, index) => pixel !== backdrop && image.data.set(SHADOW, 4 * index));
    context.putImageData(image, 0, 0);
  }, [kind]);
  return (
    <span ref={holder}>
      <Picture name={kind} label={t.guide.unmet} />
    </span>
  );
}
