import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { DefenceRun } from "../../app/defence/run.ts";
import type { Prompt } from "../../defence/tutorial.ts";
import { useApp } from "../context.ts";
import { refuseFocus } from "../tool.tsx";
import { Volume } from "../volume.tsx";

/** A pause here leaves the field free, since building goes on in it. */
export function PauseBar({ run, prompt }: { run: DefenceRun; prompt: Prompt | undefined }): VNode {
  const app = useApp();
  const { desk, revision } = run;
  const onward = useRef<HTMLButtonElement>(null);
  const selected = desk.selected.value;

  // Enter presses the main button until the player turns to a slot, and then it is the slot's.
  useLayoutEffect(() => onward.current?.focus(), [prompt]);
  const first = useRef(selected);
  useLayoutEffect(() => {
    if (selected !== first.current) onward.current?.blur();
    first.current = selected;
  }, [selected]);
  useEffect(() => {
    if (prompt?.isDone?.(run.state)) app.play();
  }, [app, run, prompt, revision.value]);

  const skip = (): void => {
    run.prompts = [];
    app.play();
  };
  return (
    <section class="pause-bar" aria-label={prompt ? "Tip" : "Paused"} onMouseDown={refuseFocus}>
      {prompt ? <p role="status">{prompt.text}</p> : <h2>Paused</h2>}
      <button ref={onward} class="primary" onClick={() => app.play()}>
        {prompt ? "OK" : "Resume"}
      </button>
      {prompt ? (
        <button onClick={skip}>Skip tips</button>
      ) : (
        <>
          <button onClick={() => app.retry()}>Retry</button>
          <button onClick={() => app.open("defenceHelp")}>Help</button>
          <button onClick={() => app.toMenu()}>Menu</button>
          <Volume />
        </>
      )}
    </section>
  );
}
