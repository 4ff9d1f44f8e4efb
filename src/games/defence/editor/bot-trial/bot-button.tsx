import type { VNode } from "preact";
import { EditorIcon } from "../screens/editor-icon.tsx";
import type { MapEditorNeeds } from "../screens/needs.ts";
import { botWords } from "./words/index.ts";
import "./bot-trial.css";

/** Starts the bot, and says how far it is, or what it found. A narrow panel has room only for the short form. */
export function BotButton({ needs: { bot, letBotTry } }: { needs: MapEditorNeeds }): VNode {
  const [progress, rating] = [bot.progress.value, bot.rating.value];
  const news = progress
    ? `${Math.round(100 * progress.share)}%`
    : rating && botWords.hardness[rating.hardness][0];
  return (
    <button
      class="tile bot-button"
      aria-label={news ? `${botWords.title}: ${news}` : botWords.title}
      title={botWords.title}
      onClick={letBotTry}
    >
      <EditorIcon name="bot" />
      <small>{progress ? news : botWords.bot}</small>
      <span>
        {botWords.title} <b>{news}</b>
      </span>
    </button>
  );
}
