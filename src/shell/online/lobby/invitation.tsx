import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyText, isLoopback, shareText } from "../../../engine/browser/links.ts";
import { CODE_LENGTH } from "../../../engine/net/room-code.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { Icon } from "../../../engine/ui/icon.tsx";
import { OtherRoom } from "./other-room.tsx";
import { QrCode } from "./qr-code.tsx";
import type { RoomProps } from "./room-props.ts";
import { words } from "./words/index.ts";
import "./invitation.css";

const REPORT_MS = 5000;

/** The ways into this room, and the way into another. */
export function Invitation({ visit, view }: RoomProps): VNode {
  const { client } = visit;
  const link = visit.link.value ?? "";
  const code = client.welcome.value?.code ?? "";
  const field = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<{ readonly isCopied: boolean } | undefined>(undefined);
  useEffect(() => {
    if (!report?.isCopied) return undefined;
    const timer = setTimeout(() => setReport(undefined), REPORT_MS);
    return () => clearTimeout(timer);
  }, [report]);

  const copy = async (): Promise<void> => {
    const isCopied = await copyText(Promise.resolve(link));
    setReport({ isCopied });
    if (!isCopied) field.current?.focus();
  };
  const share = async (): Promise<void> => {
    if (!(await shareText({ url: link }))) await copy();
  };

  return (
    <div class="invitation" role="group" aria-label={words.invite}>
      <h3>{words.invite}</h3>
      <div class="link">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={words.link}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button class="primary" onClick={() => void copy()}>
          {words.copyLink}
        </button>
        {"share" in navigator && <button onClick={() => void share()}>{words.share}</button>}
      </div>
      <p class="code">
        <span>{words.code}</span>{" "}
        <b lang="en" translate={false}>
          {code.slice(0, CODE_LENGTH / 2)} {code.slice(CODE_LENGTH / 2)}
        </b>
      </p>
      <QrButton link={link} />
      <div class="notes" role="status">
        {report && (
          <p class={report.isCopied ? "done" : "warning"}>
            {words[report.isCopied ? "copied" : "notCopied"]}
          </p>
        )}
        {view.isLocked && <p class="warning">{words.isLocked}</p>}
        {!report && !view.isLocked && <Reach link={link} />}
      </div>
      <OtherRoom ownCode={code} join={(other) => visit.joinOther(other)}>
        {client.isHost && (
          <button
            class="small"
            aria-pressed={view.isLocked}
            onClick={() => client.send(["lock", !view.isLocked])}
          >
            <Icon name="lock" />
            {words.lock}
          </button>
        )}
      </OtherRoom>
    </div>
  );
}

function Reach({ link }: { link: string }): VNode {
  if (!link || !isLoopback(link)) return <p>{words.sendLink}</p>;
  return (
    <p class="warning">
      {words.onlyHere[0]}
      <code>--host</code>
      {words.onlyHere[1]}
    </p>
  );
}

function QrButton({ link }: { link: string }): VNode {
  const [isLarge, setIsLarge] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useInputContext(useUi().input, { layer: "listener", once: { back: () => setIsLarge(false) } }, isLarge);
  useLayoutEffect(() => {
    if (isLarge) button.current?.scrollIntoView({ block: "nearest" });
  }, [isLarge]);
  return (
    <button
      ref={button}
      class="qr"
      aria-label={words.qrCode}
      title={words.qrCode}
      aria-expanded={isLarge}
      onClick={() => setIsLarge(!isLarge)}
    >
      <QrCode text={link} />
    </button>
  );
}
