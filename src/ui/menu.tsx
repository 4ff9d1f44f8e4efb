import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { continueMap } from "../app/doors.ts";
import { DIFFICULTIES, type Difficulty } from "../tanks/sim/rules.ts";
import { useApp } from "./context.ts";
import { Icon } from "./icon.tsx";
import { Sheet, sidestepOf } from "./sheet.tsx";
import { Volume } from "./volume.tsx";

const DIFFICULTY_NAMES: Record<Difficulty, string> = { easy: "Easy", normal: "Normal", hard: "Hard" };

export function Menu(): VNode {
  const app = useApp();
  const [saved] = useState(() => app.services.defenceSaves.underWay.read());
  return (
    <Sheet label="Main menu" class="menu">
      <h1 class="logo">
        <span class="bricks">Brick</span> <span class="and">&amp;</span> <span class="steel">Steel</span>
      </h1>
      <div class="choices">
        <button class="primary" onClick={() => app.start()}>
          Start
        </button>
        <DifficultyDial />
        <button onClick={() => app.open("maps")}>Tower defence</button>
        {saved && (
          <button class="continue" onClick={() => continueMap(app, saved)}>
            Continue <small>{saved.label}</small>
          </button>
        )}
        <div class="pairs">
          <button onClick={() => app.open("replays")}>Replays</button>
          <button onClick={() => app.open("help")}>Help</button>
          <Volume />
          <button onClick={() => app.exit()}>Exit</button>
        </div>
      </div>
    </Sheet>
  );
}

function DifficultyDial(): VNode {
  const app = useApp();
  const { settings } = app.services;
  const { difficulty } = settings.values;
  const turn = (step: number): void => {
    const next = DIFFICULTIES.at((DIFFICULTIES.indexOf(difficulty) + step) % DIFFICULTIES.length);
    settings.change({ difficulty: next });
    app.sound("select");
  };
  return (
    <button
      class="dial"
      aria-label={`Difficulty: ${DIFFICULTY_NAMES[difficulty]}`}
      onClick={({ currentTarget, clientX, detail }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        turn(detail > 0 && clientX < left + width / 4 ? -1 : 1);
      }}
      onKeyDown={(event) => {
        const step = sidestepOf(event);
        if (!step) return;
        event.preventDefault();
        turn(step);
      }}
    >
      <Icon name="left" />
      {DIFFICULTY_NAMES[difficulty]}
      <Icon name="right" />
    </button>
  );
}
