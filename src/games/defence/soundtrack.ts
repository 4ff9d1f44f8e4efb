import { cuesOf, type Danger, type Soundtrack } from "../../engine/audio/soundtrack.ts";
import { prepareTune } from "../../engine/audio/tunes/prepare.ts";
import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import type { DefenceEvent } from "./sim/events.ts";
import { FIELD, type ThemeName } from "./sim/map.ts";
import { isBoss } from "./sim/special-enemies/bosses.ts";
import type { DefenceState } from "./sim/state.ts";
import { bridgeLoops, openingCues } from "./view/land/sounds.ts";
import { powerSoundOf } from "./view/powers/sounds.ts";
import { enemySoundOf } from "./view/special-enemies/sounds.ts";
import { specialistSoundOf } from "./view/specialists/sounds.ts";

/** Sound packs from when this was the only tune replace it, and are heard on every map. */
const MARCH = "defence-march";

const TUNES: Record<ThemeName, string> = {
  meadow: MARCH,
  orchard: "defence-patrol",
  desert: "defence-siege",
  river: "defence-patrol",
  snow: MARCH,
  coast: "defence-patrol",
  marsh: MARCH,
  volcano: "defence-siege",
};

/** Shares of its route that an enemy has left. */
const ADVANCED = 2 / 3;
const NEARLY_THROUGH = 0.25;
/** A share of the map's lives. */
const FEW_LIVES = 0.25;

const PLAIN_SOUNDS: Partial<Record<DefenceEvent["type"], string>> = {
  built: "build",
  upgraded: "upgrade",
  sold: "sell",
  aimed: "select",
  refused: "refuse",
  waveBegan: "wave",
  leaked: "leak",
  mending: "mend",
};

export const defenceSoundtrack: Soundtrack<DefenceState, DefenceEvent> = {
  cues: (state, events) => [
    ...cuesOf(
      withFallPlaced(events),
      (event) =>
        specialistSoundOf(event) ??
        enemySoundOf(state, event) ??
        powerSoundOf(state, event) ??
        soundOf(event),
      FIELD.width,
    ),
    ...openingCues(state, events),
  ],

  loops(state) {
    if (state.outcome !== "playing") return [];
    const seconds = state.tick / TICKS_PER_SECOND;
    return [
      { tune: TUNES[state.setup.map.theme], standIn: MARCH, seconds, danger: dangerOf(state) },
      ...bridgeLoops(state),
    ];
  },

  prepare: ({ setup }) => prepareTune(TUNES[setup.map.theme]),
};

/** With an empty field there is none. A boss brings one layer, and its second phase the other. */
function dangerOf({ enemies, routes, lives, wave, setup: { map, endless } }: DefenceState): Danger {
  if (enemies.length === 0) return 0;
  let least = 1;
  let hasBoss = false;
  for (const { kind, left, route, status } of enemies) {
    if (kind === "colossus" || status?.phase) return 2;
    hasBoss ||= isBoss(kind);
    least = Math.min(least, left / (routes[route]?.length ?? left));
  }
  const desperate = lives <= Math.max(1, map.lives * FEW_LIVES) || (!endless && wave === map.waves.length);
  if (least < (desperate ? ADVANCED : NEARLY_THROUGH)) return 2;
  return desperate || hasBoss || least < ADVANCED ? 1 : 0;
}

/** The end has no place of its own, so it is heard where the last enemy got through. */
function withFallPlaced(events: readonly DefenceEvent[]): readonly DefenceEvent[] {
  if (!events.some(({ type }) => type === "ended")) return events;
  const leak = events.find(({ type }) => type === "leaked");
  return events.map((event) => (event.type === "ended" ? { ...leak, ...event } : event));
}

function soundOf(event: DefenceEvent): string | undefined {
  switch (event.type) {
    case "fired":
      return `${event.kind}-shot`;
    case "landed":
      return event.kind === "mortar" ? "shell" : undefined;
    case "killed":
      return event.kind === "colossus" ? "player-explosion" : event.kind === "mite" ? "pop" : "wreck";
    case "ended":
      return event.outcome === "lost" ? "base-explosion" : undefined;
    default:
      return PLAIN_SOUNDS[event.type];
  }
}
