import * as v from "valibot";
import { Store, type StoreFault } from "../platform/store.ts";
import { REPLAY_VERSION } from "../replays/format.ts";
import { RULE_SET_NAMES } from "../tanks/sim/rules.ts";
import { PLACE, STANDING } from "./labels.ts";
import type { Run } from "./run.ts";
import { CREWS } from "./settings.ts";

const TABLE = v.optional(v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))), {});
/** Every record only ever goes up. The tank battle's are by rule set, and the tower defence's by map. */
export const RECORDS = v.object({ highScores: TABLE, furthestStages: TABLE, stars: TABLE, bestWaves: TABLE });
export type Records = v.InferOutput<typeof RECORDS>;

/** A game under way is saved as its replay so far. */
export const UNDER_WAY = v.object({
  id: v.string(),
  savedAt: v.number(),
  position: v.number(),
  place: PLACE,
  standing: STANDING,
  replayVersion: v.number(),
  replay: v.unknown(),
  /** What a tank run needs that its replay does not hold. */
  party: v.optional(v.object({ rules: v.picklist(RULE_SET_NAMES), crew: v.picklist(CREWS) })),
});
export type UnderWay = v.InferOutput<typeof UNDER_WAY>;
export type Party = NonNullable<UnderWay["party"]>;

export const GAME_NAMES = ["tanks", "defence"] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** A player's records, and the run that each game can continue. */
export class Saves {
  readonly underWay: Readonly<Record<GameName, Store<UnderWay>>>;
  private readonly store: Store<Records>;
  /** What this visit has earned, which holds even where it cannot be stored. */
  private earned = v.parse(RECORDS, {});

  constructor(onFault: (fault: StoreFault) => void) {
    const open = <Value extends object>(
      name: string,
      schema: v.GenericSchema<unknown, Value>,
    ): Store<Value> => new Store({ key: `brick-and-steel.${name}`, version: 1, schema, onFault });
    this.store = open("records", RECORDS);
    this.underWay = { tanks: open("tanks-run", UNDER_WAY), defence: open("defence-run", UNDER_WAY) };
  }

  get records(): Records {
    return bestOf(this.earned, this.store.read());
  }

  /** Keeps the better of each of these and what was there. */
  earn(records: Partial<Records>): void {
    this.earned = bestOf(this.earned, records);
    this.store.update((stored) => bestOf(this.earned, stored));
  }

  /** Another tab may have taken the same run further, and then its save stays. */
  keepUnderWay(name: GameName, { id, game, recorder }: Run, party?: Party): void {
    const { state, position } = recorder;
    this.underWay[name].update((stored) => {
      if (stored?.id === id && stored.position > position) return stored;
      const [place, standing] = [game.rules.placeOf(state), game.standingOf(state)];
      return {
        id,
        savedAt: Date.now(),
        position,
        place,
        standing,
        replayVersion: REPLAY_VERSION,
        replay: recorder.replay(),
        party,
      };
    });
  }

  endUnderWay(name: GameName, { id }: Run): void {
    this.underWay[name].update((stored) => (stored?.id === id ? undefined : stored));
  }
}

function bestOf(one: Records, other: Partial<Records> = {}): Records {
  const best = { ...one };
  for (const name of Object.keys(one) as (keyof Records)[]) {
    best[name] = { ...one[name] };
    for (const [key, value] of Object.entries(other[name] ?? {}))
      best[name][key] = Math.max(value, one[name][key] ?? 0);
  }
  return best;
}
