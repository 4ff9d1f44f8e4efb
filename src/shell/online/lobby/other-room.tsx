import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { readRoomCode } from "../../../engine/net/room-code.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { words } from "./words/index.ts";

interface Props {
  readonly ownCode: string;
  readonly join: (code: string) => void;
  /** Other buttons for the same row. */
  readonly children: ComponentChildren;
}

/** A button that unfolds a field for another room's code. */
export function OtherRoom({ ownCode, join, children }: Props): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setIsOpen(false);
    opener.current?.focus();
  };
  useInputContext(useUi().input, { layer: "listener", once: { back: close } }, isOpen);
  return (
    <div class="other-room">
      <div class="buttons">
        {children}
        <button ref={opener} class="small" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          {words.haveCode}
        </button>
      </div>
      {isOpen && <CodeField {...{ ownCode, join }} />}
    </div>
  );
}

function CodeField({ ownCode, join }: Omit<Props, "children">): VNode {
  const [fault, setFault] = useState<"badCode" | "ownCode" | undefined>(undefined);
  const field = useRef<HTMLInputElement>(null);
  const faultId = useId();
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const code = readRoomCode(field.current?.value ?? "");
    if (code && code !== ownCode) join(code);
    else {
      setFault(code ? "ownCode" : "badCode");
      field.current?.focus();
    }
  };
  return (
    <form onSubmit={submit}>
      <input
        ref={field}
        type="text"
        aria-label={words.otherCode}
        placeholder={words.otherCode}
        aria-invalid={fault !== undefined}
        aria-describedby={faultId}
        autocomplete="off"
        autocapitalize="characters"
        enterKeyHint="go"
        spellcheck={false}
        onInput={() => setFault(undefined)}
      />
      <button class="small">{words.join}</button>
      <p id={faultId} class="warning" aria-live="assertive">
        {fault && words[fault]}
      </p>
    </form>
  );
}
