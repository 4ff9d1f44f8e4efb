import { expect, test } from "vitest";
import * as filesInEnglish from "../src/engine/words/en/files.ts";
import * as files from "../src/engine/words/zh/files.ts";
import { MAPS } from "../src/games/defence/maps/campaign.ts";
import { room as defenceRoomInEnglish } from "../src/games/defence/online/words/en.ts";
import { room as defenceRoom } from "../src/games/defence/online/words/zh.ts";
import * as defenceInEnglish from "../src/games/defence/words/en/index.ts";
import * as defence from "../src/games/defence/words/zh/index.ts";
import { CAMPAIGN } from "../src/games/tanks/stages/campaign.ts";
import { ARENAS } from "../src/games/tanks/versus/arenas.ts";
import * as importersInEnglish from "../src/games/tanks/words/en/import.ts";
import * as importers from "../src/games/tanks/words/zh/import.ts";
import { editor as editorInEnglish } from "../src/games/tanks/words/en/editor.ts";
import * as tanksInEnglish from "../src/games/tanks/words/en/index.ts";
import { editor } from "../src/games/tanks/words/zh/editor.ts";
import { library as libraryInEnglish } from "../src/games/tanks/words/en/library.ts";
import { library } from "../src/games/tanks/words/zh/library.ts";
import { versus as versusInEnglish } from "../src/games/tanks/words/en/versus.ts";
import { versus } from "../src/games/tanks/words/zh/versus.ts";
import * as tanks from "../src/games/tanks/words/zh/index.ts";
import { oneMatch as oneMatchInEnglish } from "../src/games/tanks/words/en/one-match.ts";
import { names as titlesInEnglish } from "../src/games/tanks/words/en/stage-titles.ts";
import { oneMatch } from "../src/games/tanks/words/zh/one-match.ts";
import { names as titles } from "../src/games/tanks/words/zh/stage-titles.ts";
import { lobby as lobbyInEnglish } from "../src/shell/online/lobby/words/en.ts";
import { lobby } from "../src/shell/online/lobby/words/zh.ts";
import { signals as signalsInEnglish } from "../src/shell/online/signals/words/en.ts";
import { signals } from "../src/shell/online/signals/words/zh.ts";
import { online as onlineInEnglish } from "../src/shell/online/words/en.ts";
import { online } from "../src/shell/online/words/zh.ts";
import { languageOf } from "../src/shell/settings/language.ts";
import { director as directorInEnglish } from "../src/shell/words/en/director.ts";
import { director } from "../src/shell/words/zh/director.ts";
import { settingsPage as settingsPageInEnglish } from "../src/shell/words/en/settings-page.ts";
import { settingsPage } from "../src/shell/words/zh/settings-page.ts";
import * as shellInEnglish from "../src/shell/words/en/index.ts";
import * as shell from "../src/shell/words/zh/index.ts";

/** A language's tag, and the names of other projects' formats. */
const UNTRANSLATED = [".locale", ".formats.feichao", ".formats.cattle"];

/** Every sentence by its path, with a number of its own for each argument. Faults have a test of their own. */
function sentencesOf(words, path = "") {
  if (typeof words === "function") return [[path, words(701, 802, 903)]];
  if (typeof words === "string") return [[path, words]];
  return Object.entries(words)
    .filter(([key]) => !key.endsWith("Faults"))
    .flatMap(([key, value]) => sentencesOf(value, `${path}.${key}`));
}

const screensOf = ({ legend, preview, formats }) => ({ legend, preview, formats });

test.each([
  ["the shell", shellInEnglish, shell],
  ["the clip director", directorInEnglish, director],
  ["a room's signals", signalsInEnglish, signals],
  ["a room", onlineInEnglish, online],
  ["the lists of stages", libraryInEnglish, library],
  ["Settings", settingsPageInEnglish, settingsPage],
  ["the lobby", lobbyInEnglish, lobby],
  ["the tank battle", tanksInEnglish, tanks],
  ["an import", filesInEnglish.importing, files.importing],
  ["the importers", screensOf(importersInEnglish), screensOf(importers)],
  ["the stage editor", editorInEnglish, editor],
  ["survival and the daily stage", oneMatchInEnglish, oneMatch],
  ["generated names", [titlesInEnglish.epithets, titlesInEnglish.nouns], [titles.epithets, titles.nouns]],
  ["versus", versusInEnglish, versus],
  ["the tower defence", defenceInEnglish, defence],
  ["the tower defence in a room", defenceRoomInEnglish, defenceRoom],
])(
  "every Chinese sentence of %s is in Chinese, and has the figures of the English one",
  (_, english, chinese) => {
    const translated = new Map(sentencesOf(chinese));
    const figures = (text) => (text.match(/\d{2,}/g) ?? []).sort();
    for (const [path, text] of sentencesOf(english).filter(([path]) => !UNTRANSLATED.includes(path))) {
      expect(translated.get(path), path).toMatch(/\P{ASCII}/u);
      expect(figures(translated.get(path)), path).toEqual(figures(text));
    }
  },
);

test("every built-in stage and map has a Chinese name", () => {
  expect([...CAMPAIGN, ...ARENAS].filter(({ name }) => !tanks.names.has(name))).toEqual([]);
  expect(MAPS.filter(({ name }) => !defence.names.has(name))).toEqual([]);
});

test.each([
  ["auto", ["zh-CN", "en"], "zh"],
  ["auto", ["fr", "ZH-tw", "en"], "zh"],
  ["auto", ["en-GB", "zh"], "en"],
  ["auto", ["zha", "de"], "en"],
  ["en", ["zh"], "en"],
])("%s with a browser of %j is %s", (choice, preferred, language) => {
  expect(languageOf(choice, preferred)).toBe(language);
});
