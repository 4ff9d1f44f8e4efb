import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../engine/ui/icon.tsx";
import { Hint } from "../../../engine/ui/keys.tsx";
import { refuseFocus } from "../../../engine/ui/move-focus.ts";
import type { DefenceRun } from "../play/defence-run.ts";
import type { Card } from "../play/introductions.ts";
import { comingNext, type WavePreview } from "../play/wave-preview.ts";
import type { EnemyKind, Rules } from "../sim/rules.ts";
import { healthOf } from "../sim/waves.ts";
import { t } from "../words/index.ts";
import { type PartProps, Picture, PowerPicture } from "./parts.tsx";
import { SignPicture } from "./sign.tsx";
import { listTraits, TraitTags } from "./traits.tsx";
import "./field-notes.css";

const CARD_MS = 9000;

/** What lies over the foot of the field: the next wave's enemies, or a card that introduces something. */
export function FieldNotes({ run }: { run: DefenceRun }): VNode {
  const { preview, mode } = run.controls;
  const [card] = run.introductions.cards.value;
  return (
    <div class="field-notes corner-hints" aria-live="polite" onMouseDown={refuseFocus}>
      {preview && <WaveList run={run} revision={run.revision.value} preview={preview} />}
      {/* It waits while the player has a use for all of the field. */}
      {card && !mode.value && <Introduction run={run} card={card} />}
    </div>
  );
}

function WaveList({ run: { state, controls }, preview }: PartProps & { preview: WavePreview }): VNode {
  const list = useRef<HTMLUListElement>(null);
  const current = preview.kind.value;
  const wave = state.wave + 1;
  useLayoutEffect(
    () => list.current?.querySelector(".current")?.scrollIntoView({ block: "nearest" }),
    [current],
  );
  useLayoutEffect(() => controls.closeStaleMode(), [controls, wave]);
  return (
    <section class="note" aria-label={t.listing.actions.preview}>
      <ul ref={list}>
        {[...comingNext(state)].map(([kind, count]) => (
          <li key={kind} class={kind === current ? "current" : undefined}>
            <EnemyNote
              {...{ kind, rules: state.setup.rules }}
              title={`${t.defence.enemies[kind][0]} ×${count}`}
              more={t.defence.health(healthOf(state.setup, kind, wave))}
            />
          </li>
        ))}
      </ul>
      <button aria-label={t.common.close} onClick={() => controls.cancel()}>
        <Icon name="close" />
        <Hint action="back" />
      </button>
    </section>
  );
}

/** It goes by itself, so keys and pads need no way to it. A click anywhere on it sends it away. */
function Introduction({ run: { introductions, state }, card }: { run: DefenceRun; card: Card }): VNode {
  useEffect(() => {
    const timer = setTimeout(() => introductions.dismiss(card), CARD_MS);
    return () => clearTimeout(timer);
  }, [introductions, card]);
  return (
    <section class="note first-time" aria-label={t.defence.tip} onClick={() => introductions.dismiss(card)}>
      <div>
        {"enemy" in card ? (
          <EnemyNote
            kind={card.enemy}
            rules={state.setup.rules}
            title={t.cards.newEnemy(t.defence.enemies[card.enemy][0])}
          />
        ) : (
          <TopicNote {...card} />
        )}
      </div>
      <button aria-label={t.cards.dismiss}>
        <Icon name="close" />
      </button>
    </section>
  );
}

function EnemyNote({
  kind,
  rules,
  title,
  more,
}: {
  kind: EnemyKind;
  rules: Rules;
  title: string;
  more?: string;
}): VNode {
  const [name, advice] = t.defence.enemies[kind];
  return (
    <>
      <Picture name={kind} label={name} />
      <p>
        <b>{title}</b> <TraitTags traits={listTraits(rules, kind)} />
        <span>
          {advice} <span>{more}</span>
        </span>
      </p>
    </>
  );
}

function TopicNote({ topic }: Extract<Card, { topic: unknown }>): VNode {
  const [title, text] = topic === "fork" || topic === "powers" ? t.cards[topic] : t.features[topic];
  return (
    <>
      {topic === "powers" ? <PowerPicture power="airstrike" /> : <SignPicture name={topic} />}
      <p>
        <b>{title}</b> <span>{text}</span>
      </p>
    </>
  );
}
