import type { ComponentChildren, VNode } from "preact";
import { type Photographer, Portrait } from "./portrait.tsx";

export type Entry<Picture = string> = readonly [picture: Picture, title: string, text: string];

interface Props {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly by?: Photographer;
  readonly children?: ComponentChildren;
}

/** A titled list of pictures, each with a few words. */
export function Gallery({ title, entries, by, children }: Props): VNode {
  return (
    <div>
      <h3>{title}</h3>
      <ul class="gallery">
        {entries.map(([picture, name, text]) => (
          <li key={picture}>
            <Portrait name={picture} label={name} by={by} />
            <p>
              <b>{name}</b> {text}
            </p>
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
