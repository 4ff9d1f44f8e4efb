import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { blind, crash, stalls } from "../app/mishaps.ts";
import { messageOf } from "../app/notices.ts";
import { reload, saveReplaySoFar } from "../app/rescue.ts";
import type { Run } from "../app/run.ts";
import { actionsOf, DEFAULT_BINDINGS, wayOf } from "../platform/bindings.ts";
import { t } from "../words/words.ts";
import { steer } from "./steering.ts";

/** Says what has halted the game. It has a root of its own, so it shows when the screens cannot. */
export function Mishap({ runOf }: { runOf: () => Run | undefined }): VNode | null {
  const words = t.mishaps;
  const run = runOf();
  const waysOut = (
    <>
      {run && run.recorder.position > 0 && <SaveReplay run={run} />}
      <button onClick={() => reload(run !== undefined)}>{words.reload}</button>
    </>
  );
  if (crash.value !== undefined) {
    return (
      <Alert key="crash" words={words.crash} detail={crash.value}>
        {waysOut}
        <button onClick={() => (crash.value = undefined)}>{words.goOn}</button>
      </Alert>
    );
  }
  if (blind.value) {
    return (
      <Alert key="blind" words={words.blind}>
        {waysOut}
      </Alert>
    );
  }
  const waiting = stalls.value;
  if (waiting.length === 0) return null;
  // Older browsers never fetch a failed script again, and a newer release may have replaced it on the server.
  const again = waiting.some((stall) => stall.again);
  const giveUp = (): void => waiting.forEach((stall) => stall.giveUp());
  return (
    <Alert key="stall" words={again ? words.stalledAgain : words.stalled} onEscape={giveUp}>
      <button class="primary" onClick={() => waiting.forEach((stall) => stall.retry())}>
        {words.tryAgain}
      </button>
      {again && waysOut}
      <button onClick={giveUp}>{t.common.cancel}</button>
    </Alert>
  );
}

function SaveReplay({ run }: { run: Run }): VNode {
  const [fault, setFault] = useState<string>();
  const save = (): void => void saveReplaySoFar(run).catch((error: unknown) => setFault(messageOf(error)));
  return fault ? <p class="warning">{fault}</p> : <button onClick={save}>{t.clips.saveReplay}</button>;
}

interface AlertProps {
  readonly words: readonly [title: string, text: string];
  readonly detail?: string;
  readonly onEscape?: () => void;
  readonly children: ComponentChildren;
}

function Alert({ words: [title, text], detail, onEscape, children }: AlertProps): VNode {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    // Without a main button none has the focus, since the player may still be pressing fire.
    (dialog?.querySelector<HTMLElement>(".primary") ?? dialog)?.focus();
    return () => {
      dialog?.close();
      // A screen that opened behind this could not take the focus.
      if (!document.activeElement?.closest("main"))
        document.querySelector<HTMLElement>("main .sheet .primary")?.focus();
    };
  }, []);

  return (
    <dialog
      ref={box}
      class="sheet dialog mishap"
      role="alertdialog"
      aria-label={title}
      tabIndex={-1}
      // A phone's back gesture closes any dialog.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
      onKeyDown={(event) => {
        event.stopPropagation();
        const way = wayOf(actionsOf(DEFAULT_BINDINGS, event.code)[0]);
        if (way && !event.repeat && !event.ctrlKey && !event.metaKey) steer(event.currentTarget, way);
        if (event.code !== "Escape") return;
        event.preventDefault();
        onEscape?.();
      }}
    >
      <div class="card prose">
        <h2>{title}</h2>
        <p>{text}</p>
        {detail && <code>{detail}</code>}
        <div class="choices row">{children}</div>
      </div>
    </dialog>
  );
}
