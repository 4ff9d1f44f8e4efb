import type { VNode } from "preact";
import { prefersReducedMotion } from "../../engine/browser/reduced-motion.ts";
import type { IconName } from "../../engine/render/lettering.ts";
import { QUALITIES } from "../../engine/render/quality.ts";
import { CAMERAS } from "../../engine/render/view.ts";
import type { PlayerStorage } from "../../engine/storage/player-storage.ts";
import type { Notices } from "../../engine/ui/notices.ts";
import { Options } from "../../engine/ui/options.tsx";
import { PageHeader } from "../../engine/ui/page-header.tsx";
import { Sheet } from "../../engine/ui/sheet.tsx";
import { t } from "../words/index.ts";
import { words as pageWords } from "../words/settings-page.ts";
import { isStorageLasting } from "./lasting-storage.ts";
import { exportData } from "./player-data.ts";
import type { Preferences } from "./preferences.ts";
import { Rebinder } from "./rebinder.tsx";
import { SoundPackSection } from "./sound-pack-section.tsx";
import type { SoundPack } from "./sound-pack.ts";
import { Volume } from "./volume.tsx";
import "./settings.css";

export interface SettingsNeeds {
  readonly preferences: Preferences;
  readonly sounds: SoundPack;
  readonly storage: PlayerStorage;
  readonly notices: Notices;
  readonly pickFiles: () => void;
}

export function SettingsPage({ preferences, sounds, storage, notices, pickFiles }: SettingsNeeds): VNode {
  const words = t.settings;
  const { data } = pageWords;
  const row = <Key extends "camera" | "quality" | "shake" | "worldsInClassic" | "alwaysMusic" | "language">(
    key: Key,
    options: [Preferences["values"][Key], string, IconName?][],
  ): VNode => (
    <Options
      label={words[key]}
      options={options}
      value={preferences.values[key]}
      onChoose={(value) => preferences.change({ [key]: value })}
    />
  );
  const onOrOff: [boolean, string][] = [
    [true, t.common.on],
    [false, t.common.off],
  ];
  return (
    <Sheet label={words.title} class="dialog">
      <div class="card page settings">
        <PageHeader title={words.title} />
        <div class="columns">
          <div class="option-rows">
            <h3>{words.sound}</h3>
            <Volume preferences={preferences} named />
            <Volume preferences={preferences} named of="music" />
            <Volume preferences={preferences} named of="effects" />
            {row("alwaysMusic", onOrOff)}
          </div>
          <div class="option-rows">
            <h3>{words.picture}</h3>
            {row(
              "camera",
              CAMERAS.map((camera) => [camera, words.cameras[camera]]),
            )}
            {row(
              "quality",
              QUALITIES.map((quality) => [quality, words.qualities[quality]]),
            )}
            {row("worldsInClassic", onOrOff)}
            {row("shake", onOrOff)}
            {prefersReducedMotion() && <p class="aside">{words.calm}</p>}
          </div>
          <div class="option-rows">
            <h3>{data.title}</h3>
            {row("language", [
              ["auto", words.automatic],
              ["en", "English"],
              // Drawn, since the Chinese font is not loaded until it is chosen.
              ["zh", "中文", "chinese"],
            ])}
            <div class="choices row">
              <button onClick={() => void exportData(storage, notices)}>{data.export}</button>
              <button onClick={pickFiles}>{data.import}</button>
            </div>
            <p class="aside">{data.note}</p>
            {!isStorageLasting.value && <p class="aside">{data.atRisk}</p>}
          </div>
        </div>
        <SoundPackSection sounds={sounds} pickFiles={pickFiles} />
        <Rebinder preferences={preferences} notices={notices} />
      </div>
    </Sheet>
  );
}
