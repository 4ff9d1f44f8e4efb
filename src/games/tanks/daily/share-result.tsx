import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { copyText, linkTo, shareText } from "../../../engine/browser/links.ts";
import { CHAT_MESSAGE_LENGTH, replayFragment } from "../../../engine/replay/write-link.ts";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import type { TankTypes } from "../sim/simulation.ts";
import { words } from "../words/one-match.ts";
import "./share-result.css";

interface Props {
  readonly log: MatchLog<TankTypes>;
  readonly day: string;
  /** The line, up to its link. */
  readonly text: string;
}

/** The result as one line that ends in the replay's link, and the ways to send it. */
export function ShareResult({ log, day, text }: Props): VNode {
  const dayLink = linkTo(`?daily=${day}`);
  // Made before any press, since a browser shares only straight after one.
  const [link, setLink] = useState<string>();
  useEffect(() => {
    // A replay that is over the limits could not be opened, so the day's link stands in.
    void replayFragment(log.replay())
      .then(linkTo, () => dayLink)
      .then(setLink);
  }, [log, dayLink]);
  const [leavesOutReplay, setLeavesOutReplay] = useState(false);
  const [report, setReport] = useState<"copied" | "notCopied">();

  const wholeLine = `${text} ${link ?? ""}`;
  const line = leavesOutReplay ? `${text} ${dayLink}` : wholeLine;
  const isTooLong = wholeLine.length > CHAT_MESSAGE_LENGTH;
  const copy = async (): Promise<void> =>
    setReport((await copyText(Promise.resolve(line))) ? "copied" : "notCopied");
  const share = async (): Promise<void> => {
    if (!(await shareText({ text: line }))) await copy();
  };
  const toggleReplay = (): void => {
    setLeavesOutReplay(!leavesOutReplay);
    setReport(undefined);
  };

  return (
    <div class="share-result">
      <input
        type="text"
        readOnly
        aria-label={words.lineLabel}
        value={line}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button disabled={!link} onClick={() => void copy()}>
        {words.copy}
      </button>
      {"share" in navigator && (
        <button disabled={!link} onClick={() => void share()}>
          {words.share}
        </button>
      )}
      {isTooLong && (
        <button aria-pressed={leavesOutReplay} onClick={toggleReplay}>
          {words.withoutReplay}
        </button>
      )}
      <span role="status">
        {report && words[report]}{" "}
        {line.length > CHAT_MESSAGE_LENGTH && words.tooLong(line.length, CHAT_MESSAGE_LENGTH)}
      </span>
    </div>
  );
}
