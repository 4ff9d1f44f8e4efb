import { readFileSync } from "node:fs";
import { ENEMY_KINDS } from "../../src/games/defence/sim/rules.ts";
import { frontlineWinOf } from "../support/frontline-plays.ts";
import { LAST_STAGE, winOf } from "../support/played-stages.ts";
import { allowErrors } from "./alerts.ts";
import { inEitherLanguage } from "./chinese.ts";
import { expect, skipDrawing, test } from "./game-page.ts";
import { expectLaidOut } from "./layout.ts";

/** As long as a name may be, with nowhere to break it. */
const LONG_NAME = "Wm".repeat(20);

/** It has every warning: steel cuts the enemies off, and the base has no wall. */
const STAGE = [
  `name: ${LONG_NAME}`,
  ...Array.from({ length: 26 }, (_, row) => (row === 4 ? "@" : ".").repeat(26)),
].join("\n");

const mapOf = (lives, kinds) =>
  JSON.stringify({
    ...JSON.parse(readFileSync("levels/defence/01.json", "utf8")),
    name: LONG_NAME,
    lives,
    waves: [kinds.map((kind) => ({ kind, count: 12 }))],
  });

const buttonOf = (page, name) => page.getByRole("button", { name: inEitherLanguage(name) }).first();

// Steps.
const open =
  (query) =>
  ({ game, language }) =>
    game.open(`${query}&lang=${language}`, { manual: true });
const openStageLink = ({ game, language }) => {
  const [link] = JSON.parse(readFileSync("tests/released/v1/links.json", "utf8")).stage;
  return game.open(`lang=${language}${link.slice(link.indexOf("#"))}`, { manual: true });
};
const click =
  (selector) =>
  ({ page, use }) =>
    use(page.locator(selector).first());
const press =
  (key) =>
  ({ page }) =>
    page.keyboard.press(key);
const drop =
  (files) =>
  ({ game }) =>
    game.dropAll(files);
const type =
  (text) =>
  ({ page }) =>
    page.getByRole("textbox").first().fill(text);
const fail = ({ page }) => (allowErrors(page), page.evaluate(() => reportError(new Error("W".repeat(90)))));
const holdCurtain = ({ page }) =>
  page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, delay) => (delay > 500 ? 0 : setTimeout(run, delay));
  });
const play =
  (ticks) =>
  async ({ game }) => {
    await game.reach("play");
    await game.ticks(ticks);
  };
const playOut = async (tools) => {
  do await play(600)(tools);
  while ((await tools.game.snapshot()).screen === "play");
};
const win = (stage) => async (tools) => {
  const { seed, inputs } = winOf(stage);
  await open(`game=tanks&stage=${stage}&seed=${seed}`)(tools);
  await tools.game.reach("play");
  await tools.game.perform(inputs);
};

/** Player 1 shoots the base beside it. */
const loseRound = async ({ game }) => {
  await game.reach("play");
  await game.perform([{ move: "right" }, ...Array(45).fill({ fire: true }), {}]);
  await game.ticks(170);
};

const winFrontline = async (tools) => {
  const { seed, inputs } = frontlineWinOf(5);
  await open(`game=tanks&rules=frontline&stage=5&seed=${seed}`)(tools);
  await tools.game.reach("play");
  await tools.game.perform(inputs);
};

const inRoomMenu = async ({ page }) => {
  await expect(page.locator(".room-status")).toBeAttached();
  await page.keyboard.press("Escape");
};

const drawRoad = async ({ page }) => {
  await page.locator(".editor-field").focus();
  for (const key of ["Space", ...Array(20).fill("KeyD"), "Space", "Space"]) await page.keyboard.press(key);
};

const LEAVE = [play(60), "Pause", "Menu"];

/**
 * A tour goes from screen to screen. Each line has a screen's name, a selector that shows that it has come, and the
 * steps to it from the line before. A step that is text presses the button of that English name.
 */
const TOURS = {
  "the menu and its pages": [
    ["menu", ".menu", open("")],
    ["join", ".join", click(".dials .dial")],
    ["join, in teams", ".seats h3", open("mode=versus&players=3&bots=1"), click(".dials .dial")],
    ["menu, short of pads", ".menu-note", open("players=4")],
    ["help", ".compact .lead", "Help"],
    ["defence help", ".compact:not(:has(.options))", "Tower defence"],
    ["settings", ".rebinder", open(""), "Settings"],
    ["no replays", ".empty", "Back", "Replays"],
    ["maps", ".maps", "Back", "Tower defence"],
    ["goodbye", ".finale", "Back", "Exit"],
    ["curtain", ".curtain .hint", "Back to menu", holdCurtain, "Start"],
    ["curtain for four", ".drivers", open("players=4"), holdCurtain, "Start"],
    ["curtain with a threat", ".introduction", open("rules=frontline"), holdCurtain, "Start"],
    ["error", "dialog.error", fail],
  ],
  "the stages and the editor": [
    ["stages", ".cards", open(""), "Stages"],
    ["one import", ".found", drop({ "1.txt": STAGE })],
    ["my stages", ".level-card.fresh", "Keep"],
    ["many imports", ".refused", drop({ "1.txt": STAGE, "2.txt": STAGE, [LONG_NAME]: "?" })],
    ["pack", ".level-card.primary", type(LONG_NAME), "Keep"],
    ["stage", ".details", click(".level-card + .tool")],
    ["editor with warnings", ".editor-status b:not(:empty)", "Edit"],
    ["enemies", ".arrivals", "Enemies"],
    ["editor", ".editor-status b:empty", "Back", "New"],
    ["map editor", ".first-hint", open("edit=defence"), "Feature"],
    ["map's faults", ".fault-list", "Test"],
    ["map's money", ".number-field", "Back", click(".money-tile")],
    ["map's waves", ".lane", "Back", click(".tile:has(+ .bot-button)"), click(".group-fields .tile + .tile")],
    ["enemy picker", ".enemy-picker", click(".group-fields .tile")],
    [
      "bot's try",
      ".bot-page li button",
      ...["Back", "Back", press("Digit2"), drawRoad, press("KeyG"), click(".bot-button")],
    ],
    ["linked stage", ".card", openStageLink, play(1), "Pause"],
    ["legend", ".dial", drop({ "grid.txt": `${"0123401234012\n".repeat(12)}0000000000000` })],
  ],
  "a tank battle": [
    ["play", ".viewport.run", open("game=tanks&players=2"), play(240)],
    ["pause", ".card", "Pause"],
    ["clip", ".saves", "Clip"],
    ["clip, free camera", ".free-sliders", click(".cameras label:last-child")],
    ["viewer", ".viewer-bar", "Close", "Menu", "Replays", click(".entry")],
    ["viewer, free camera", ".viewer-tools .dial ~ .dial", press("KeyF")],
    ["viewer, recording", ".rec", "Record"],
    ["practice", ".practice", "Play from here", "Close", play(1)],
  ],
  "a tank battle by touch": [
    ["pause", ".with-touch ~ .sheet", open("game=tanks"), play(240), "Pause"],
    [
      "practice, recording",
      ".touch ~ * .rec ~ .practice",
      "Menu",
      "Replays",
      click(".entry"),
      "Play from here",
      play(1),
      "Record",
    ],
  ],
  "a tank battle's results": [
    ["cleared", ".card .tally", win(1)],
    ["medals", ".stage-medals", winFrontline],
    ["upgrades", ".offers", "Next stage"],
    ["victory", ".finale .tally", win(LAST_STAGE)],
    ["game over", ".lost .pair", open("game=tanks&players=2&seed=1"), playOut],
    ["game over for four", ".lost .party", open("game=tanks&rules=arcade&players=4&seed=1"), playOut],
  ],
  versus: [
    ["arenas", ".cards .mosaic", open("mode=versus&players=4&bots=3&seed=1"), "Stages"],
    ["round over", ".round-result .card", click(".level-card.primary"), loseRound],
    ["match over", ".round-result.finale", "Next round", loseRound, "Next round", loseRound],
    ["round's curtain", ".curtain .teams", holdCurtain, "Rematch"],
  ],
  "survival and the daily stage": [
    ["survival's result", ".one-match", open("game=tanks&mode=survival&players=2&seed=1"), playOut],
    ["a day's result", ".share-result", open("daily=2027-01-31"), playOut],
    ["a day's curtain", ".day-threats", holdCurtain, "Retry"],
  ],
  "a room's lobby": [
    [
      "lobby, in teams",
      ".own-place kbd",
      open("room=new&mode=versus"),
      ({ page }) => page.locator(".own-place input").fill(LONG_NAME.slice(0, 16)),
      click(".seat.free button"),
      click(".own-place button"),
    ],
    [
      "lobby, all unfolded",
      ".lobby:has(.spectators):has([aria-invalid=true])",
      click(".own-place button + button"),
      click(".qr"),
      click(".other-room [aria-expanded]"),
      press("Enter"),
    ],
    ["lobby for the defence", ".defence-choices", open("room=new&game=defence&stage=14&difficulty=hard")],
  ],
  "a room's match": [
    ["own menu", ".room-menu .wide + .wide", open("room=new"), click(".lobby .primary"), inRoomMenu],
    ["pause for all", ".room-menu:not(:has(.wide + .wide))", click(".wide + .wide")],
    ["no such room", ".closed-room", ({ page }) => allowErrors(page), open("room=BCDFGHJK")],
  ],
  "the tower defence": [
    ["tip", ".pause-bar p", open("game=defence&stage=1")],
    [
      "tower",
      ".inspector ins",
      "Skip tips",
      press("KeyE"),
      press("Digit4"),
      press("Enter"),
      play(60),
      "Record",
    ],
    [
      "fork",
      ".specialist[aria-pressed=true]",
      press("Enter"),
      press("Enter"),
      click(".inspector .primary"),
      press("Digit2"),
    ],
    ["power", ".orders .how", press("Digit9")],
    ["defence pause", ".pause-bar h2", press("Enter"), "Pause"],
    ["guide", ".guide-entries", "Guide"],
    ["eight kinds", ".next-wave li:nth-child(8)", "Back", drop({ "a.json": mapOf(1, ENEMY_KINDS) }), "Close"],
    ["overrun", ".debrief .leaks li", press("KeyN"), playOut],
    [
      "held",
      ".finale:has(.stars) .go-back",
      drop({ "b.json": mapOf(20, ["truck"]) }),
      play(1),
      press("KeyN"),
      playOut,
    ],
    ["my maps", ".of-maps .earned-on", "Keep", "Maps", click(".own-maps button + button")],
    ["own map", ".of-maps.details", click(".level-card + .tool")],
    [
      "pack of maps",
      ".of-maps input",
      drop({ "pack.json": `[${mapOf(1, ["mite"])}]` }),
      type(LONG_NAME),
      "Keep",
    ],
    ["replays", ".entry", "Back", "Back", "Back", "Replays"],
    [
      "menu with runs",
      ".two-columns > .continue + .continue",
      open("game=defence&stage=2"),
      play(1),
      press("KeyN"),
      ...LEAVE,
      open("game=tanks"),
      ...LEAVE,
      open("game=tanks&rules=arcade&players=2"),
      ...LEAVE,
    ],
    ["saved games", ".entry", "Saved games"],
  ],
};

for (const [title, screens] of Object.entries(TOURS)) {
  test.describe(title, () => {
    test.use({ hasTouch: title.endsWith("by touch"), reducedMotion: "reduce" });

    for (const language of ["en", "zh"]) {
      test(`is laid out at every size, in ${language}`, async ({ game, page, hasTouch }) => {
        await skipDrawing(page);
        await page.addInitScript(() => (window.close = () => {}));
        const tools = {
          game,
          page,
          language,
          use: (control) => (hasTouch ? control.tap() : control.click()),
        };
        for (const [name, sign, ...steps] of screens) {
          for (const step of steps)
            await (typeof step === "string" ? tools.use(buttonOf(page, step)) : step(tools));
          await expect(page.locator(sign).first(), name).toBeAttached();
          await expectLaidOut(page, name);
        }
      });
    }
  });
}
