import { Fragment, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A thousand cards at once would stop the page for a second. */
const CARDS_AT_ONCE = 40;

interface ListProps<Found> {
  readonly found: readonly Found[];
  readonly cardOf: (found: Found) => VNode;
}

/** The levels of an import. */
export function FoundList<Found>({ found, cardOf }: ListProps<Found>): VNode {
  const [drawn, setDrawn] = useState({ found, count: CARDS_AT_ONCE });
  const count = drawn.found === found ? drawn.count : CARDS_AT_ONCE;
  useEffect(() => {
    if (count < found.length) setDrawn({ found, count: count + CARDS_AT_ONCE });
  }, [found, count]);
  return (
    <ol class="cards found">
      {found.slice(0, count).map((each, index) => (
        <Fragment key={index}>{cardOf(each)}</Fragment>
      ))}
    </ol>
  );
}

interface CardProps {
  readonly thumbnail: VNode;
  readonly title: string;
  readonly source: string;
  /** What could not be honoured. */
  readonly remarks: readonly string[];
}

export function FoundCard({ thumbnail, title, source, remarks }: CardProps): VNode {
  return (
    <li>
      {thumbnail}
      <div>
        <b>{title}</b>
        <p class="aside">{source}</p>
        {remarks.map((remark) => (
          <p key={remark} class="warning">
            {remark}
          </p>
        ))}
      </div>
    </li>
  );
}
