import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { MenuLink } from "../../../engine/game/game.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { Gallery, type GalleryEntry } from "../../../engine/ui/gallery.tsx";
import { KeyList, Keys, SteeringKeys } from "../../../engine/ui/keys.tsx";
import { Options } from "../../../engine/ui/options.tsx";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { FrontlineGalleries } from "../frontline/help-galleries.tsx";
import type { TankMode } from "../play/mode.ts";
import { ARCADE_POWER_UPS } from "../sim/power-up-kinds.ts";
import { RULE_SET_NAMES, RULE_SETS, type RuleSetName } from "../sim/rules.ts";
import { enemyKindsOf } from "../sim/state.ts";
import { TeamsGallery, VersusPowerUps } from "../versus/screens/help.tsx";
import { takePortraits } from "../view/portraits.ts";
import { helpWords } from "../words/help.ts";
import { t } from "../words/index.ts";
import { words as oneMatchWords } from "../words/one-match.ts";
import { words as versusWords } from "../words/versus.ts";

function entriesOf(things: readonly (keyof typeof helpWords.things)[], prefix = ""): GalleryEntry[] {
  return things.map((thing) => [prefix + thing, ...helpWords.things[thing]]);
}

interface Props {
  readonly ruleSet: RuleSetName;
  /** None for the campaign. */
  readonly mode: TankMode["name"] | undefined;
  readonly others: readonly MenuLink[];
}

export function HelpPage({ ruleSet, mode, others }: Props): VNode {
  const isVersus = mode === "versus";
  const device = useUi().input.device.value;
  const [name, setName] = useState(ruleSet);
  const rules = RULE_SETS[name].normal;
  const words = helpWords;
  const driving = (player: 1 | 2): [string, VNode] => [
    t.common.player(player - 1),
    <>
      <SteeringKeys player={player} /> <Keys action={`fire${player}`} />
    </>,
  ];
  return (
    <Sheet label={t.common.help} class="dialog" scrolls>
      <div class="card page compact">
        <PageHeader title={t.common.howToPlay}>
          {others.map(({ label, open }) => (
            <button key={label} onClick={open}>
              {label}
            </button>
          ))}
        </PageHeader>
        <div class="lead">
          <p>{isVersus ? versusWords.rules : mode ? oneMatchWords.help[mode] : words.goal}</p>
          <Options
            label={t.menu.rules}
            options={RULE_SET_NAMES.map((each) => [each, t.menu.ruleSets[each][0]])}
            value={name}
            onChoose={setName}
          />
        </div>
        <div class="columns">
          <div>
            <h3>{t.common.controls}</h3>
            {device === "touch" ? (
              <p>{words.byTouch}</p>
            ) : (
              <KeyList rows={[driving(1), ...(device === "pad" ? [] : [driving(2)])]} />
            )}
            {isVersus ? (
              <TeamsGallery />
            ) : (
              <Gallery
                take={takePortraits}
                title={words.yourSide}
                entries={entriesOf(["player", "player2", "base"])}
              />
            )}
          </div>
          {isVersus ? (
            <VersusPowerUps rules={rules} />
          ) : (
            <Gallery take={takePortraits} title={words.enemies} entries={entriesOf(enemyKindsOf(rules))}>
              <p class="aside">{words.notes[name]}</p>
            </Gallery>
          )}
          <Gallery
            take={takePortraits}
            title={words.terrain}
            entries={entriesOf([
              "brick",
              "steel",
              "water",
              ...(isVersus ? [] : (["grass"] as const)),
              rules.ice ? "ice" : "sand",
            ])}
          />
          {!isVersus && rules.carriers.length > 0 && (
            <Gallery
              take={takePortraits}
              title={words.powerUps}
              entries={entriesOf([...new Set(rules.powerUps ?? ARCADE_POWER_UPS)], "power-up ")}
            />
          )}
          {!isVersus && rules.pressurePercent && <FrontlineGalleries />}
        </div>
      </div>
    </Sheet>
  );
}
