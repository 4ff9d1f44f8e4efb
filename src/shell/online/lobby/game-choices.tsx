import type { VNode } from "preact";
import { Options } from "../../../engine/ui/options.tsx";
import { t } from "../../../engine/words/index.ts";
import type { Draft } from "./draft.ts";
import type { Chosen, RoomProps } from "./room-props.ts";
import { words } from "./words/index.ts";

interface Props extends Pick<RoomProps, "visit"> {
  readonly chosen: Chosen | undefined;
  readonly draft: Draft<Chosen>;
}

/** The game and its own choices. The host changes them, and the others look on. */
export function GameChoices({ visit, chosen, draft }: Props): VNode {
  const { client, games } = visit;
  const name = client.choice.value?.game;
  const chooseGame = (other: string | undefined): void => {
    draft.flush();
    if (other) visit.chooseGame(other);
  };
  return (
    <div class="game-choices" role="group" aria-label={words.game}>
      <h3>
        {client.isHost ? words.game : games.find((game) => game.name === name)?.title()}
        {!client.isHost && <small> {words.hostChooses}</small>}
      </h3>
      {client.isHost && games.length > 1 && (
        <Options
          label={words.game}
          options={games.map((game) => [game.name, game.title()] as const)}
          value={name}
          onChoose={chooseGame}
        />
      )}
      {chosen ? (
        chosen.game.renderChoices({
          settings: chosen.settings,
          change: client.isHost ? (settings) => draft.set({ game: chosen.game, settings }) : undefined,
        })
      ) : (
        <p>{t.common.loading}</p>
      )}
    </div>
  );
}
