import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Records } from "../../../engine/saves/records.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { Options } from "../../../engine/ui/options.tsx";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { t } from "../words/index.ts";
import { Enemies } from "./enemies.tsx";
import { Land, Powers, Together, Towers } from "./topics.tsx";
import "./guide.css";

const TOPICS = { towers: Towers, powers: Powers, enemies: Enemies, land: Land, together: Together };
type Topic = keyof typeof TOPICS;

export function GuideButton({ records }: { records: Records }): VNode {
  const { pages } = useUi();
  const open = (): void =>
    pages.open({ name: "defenceGuide", render: () => <GuidePage records={records} /> });
  return <button onClick={open}>{t.guide.title}</button>;
}

function GuidePage({ records }: { records: Records }): VNode {
  const [topic, setTopic] = useState<Topic>("towers");
  const Entries = TOPICS[topic];
  const { title, topics, notes } = t.guide;
  return (
    <Sheet label={title} class="dialog guide" scrolls>
      <div class="card page">
        <PageHeader title={title} />
        <div class="lead">
          <Options
            label={t.guide.topic}
            options={(Object.keys(TOPICS) as Topic[]).map((each) => [each, topics[each]])}
            value={topic}
            onChoose={setTopic}
          />
          <p>{notes[topic]}</p>
        </div>
        <Entries records={records} />
      </div>
    </Sheet>
  );
}
