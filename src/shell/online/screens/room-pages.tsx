import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Pages } from "../../../engine/ui/page.ts";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import type { BaseScreen } from "../../navigation/screen.ts";
import { t } from "../../words/index.ts";
import { Lobby } from "../lobby/lobby.tsx";
import type { RoomVisit } from "../room-visit.ts";
import { words } from "../words/index.ts";

/** The pages that a room opens over itself. */
export class RoomPages {
  private readonly pages: Pages;
  private readonly visit: RoomVisit;
  private readonly shown: ReadonlySignal<BaseScreen>;

  constructor(pages: Pages, visit: RoomVisit, shown: ReadonlySignal<BaseScreen>) {
    this.pages = pages;
    this.visit = visit;
    this.shown = shown;
  }

  openRoom(): void {
    this.openOverMatch("room", () => <Lobby visit={this.visit} close={() => this.pages.back()} />);
  }

  askForLobby(): void {
    const toLobby = (): void => this.visit.client.send(["toLobby", null]);
    this.openOverMatch("confirm", () => this.question("toLobby", toLobby));
  }

  /** For a press that may not be meant so. It asks only where leaving would cost the player their place. */
  askToLeave(leave = (): void => this.visit.leave()): void {
    if (this.visit.client.connection.status.peek() !== "connected") leave();
    else this.pages.open({ name: "confirm", render: () => this.question("leave", leave) });
  }

  private openOverMatch(name: string, render: () => VNode): void {
    const { pages, shown } = this;
    pages.open({ name, render: () => <WhileInMatch {...{ pages, shown }}>{render()}</WhileInMatch> });
  }

  private question(kind: keyof typeof words.confirm, act: () => void): VNode {
    const [title, text] = words.confirm[kind];
    const agree = (): void => {
      this.pages.back();
      act();
    };
    return (
      <Sheet label={title} class="dialog">
        <div class="card prose">
          <h2>{title}</h2>
          <p>{text}</p>
          <div class="choices row">
            <button class="primary" onClick={() => this.pages.back()}>
              {t.common.cancel}
            </button>
            <button class="danger" onClick={agree}>
              {words.menu[kind]}
            </button>
          </div>
        </div>
      </Sheet>
    );
  }
}

function WhileInMatch(props: {
  pages: Pages;
  shown: ReadonlySignal<BaseScreen>;
  children: ComponentChildren;
}): VNode {
  const isOver = props.shown.value.kind !== "run";
  useLayoutEffect(() => {
    if (isOver) props.pages.back();
  }, [isOver]);
  return <>{props.children}</>;
}
