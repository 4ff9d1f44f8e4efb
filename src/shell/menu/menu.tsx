import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { onDemand } from "../../engine/browser/load-chunk.ts";
import type { Game, MenuLink } from "../../engine/game/game.ts";
import type { SavedRuns } from "../../engine/saves/saved-runs.ts";
import { useUi } from "../../engine/ui/context.ts";
import { Sheet } from "../../engine/ui/sheet.tsx";
import type { GameList } from "../game-list.ts";
import type { Play } from "../play/play.ts";
import { type SavedGame, savedGamesOf } from "../saved-games/saved-games.ts";
import { t } from "../words/index.ts";
import "./menu.css";

const loadSavedGames = onDemand(() => import("../saved-games/saved-games-page.tsx"));

const MOST_CONTINUES = 3;

export interface MenuProps {
  readonly games: GameList;
  readonly savedRuns: SavedRuns;
  readonly play: Pick<Play, "startGame" | "continue">;
  /** The stage that the address asks of the game in front. */
  readonly stage: number | undefined;
  /** The shell's own, which come last. */
  readonly links: () => readonly MenuLink[];
  readonly playOnline: () => void;
}

export function Menu({ games, savedRuns, play, stage, links, playOnline }: MenuProps): VNode {
  const { pages, input } = useUi();
  const { menuGame } = games;
  const front = menuGame?.front;
  const open = (game: Game): void => (game.open ? game.open() : play.startGame(game));
  useEffect(() => void savedRuns.refresh(), [savedRuns]);
  // The last run may have given the touch controls to another seat.
  useEffect(() => input.shareTouchWith(), [input]);
  const savedGames = savedGamesOf(savedRuns, games);
  const [latest, ...older] = savedGames.filter(({ isOffered }) => isOffered).slice(0, MOST_CONTINUES);
  const continueButton = latest && <ContinueButton main game={latest} play={play} />;
  const openSavedGames = (): void =>
    pages.whenLoaded(t.savedGames.title, loadSavedGames(), ({ SavedGamesPage }) =>
      pages.open({ name: "savedGames", render: () => <SavedGamesPage {...{ games, savedRuns, play }} /> }),
    );
  return (
    <Sheet label={t.menu.label} class="menu">
      <h1 class="logo" lang="en">
        <span class="bricks">Brick</span> <span class="and">&amp;</span> <span class="steel">Steel</span>
      </h1>
      {front && <front.Choices stage={stage} continueButton={continueButton} />}
      <div class="choices elsewhere">
        {!front && continueButton}
        <div class="two-columns">
          {older.map((game) => (
            <ContinueButton key={game.saved.id} game={game} play={play} />
          ))}
          {savedGames.length > (latest ? 1 : 0) && (
            <button class="continue" onClick={openSavedGames}>
              {t.savedGames.title}
            </button>
          )}
        </div>
        <div class="two-columns games">
          <button onClick={playOnline}>{t.menu.online}</button>
          {games.all
            .filter((game) => game !== menuGame)
            .map((game) => (
              <button key={game.name} onClick={() => open(game)}>
                {game.title()}
              </button>
            ))}
        </div>
        <div class="two-columns">
          {[...(front?.links() ?? []), ...links()].map((link) => (
            <button key={link.label} aria-description={link.note} onClick={link.open}>
              {link.label}
              {link.note && <small aria-hidden="true">{link.note}</small>}
            </button>
          ))}
        </div>
      </div>
    </Sheet>
  );
}

function ContinueButton({
  game,
  main,
  play,
}: {
  game: SavedGame;
  main?: boolean;
  play: MenuProps["play"];
}): VNode {
  return (
    <button class={main ? "continue primary" : "continue"} onClick={() => play.continue(game.saved.id)}>
      {t.menu.continue} <small>{game.progress}</small> {game.kind && <small>{game.kind}</small>}
    </button>
  );
}
