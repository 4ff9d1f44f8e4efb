import * as v from "valibot";
import type { LevelLibrary } from "../../../engine/editing/level-library.ts";
import type { Continuation } from "../../../engine/game/run.ts";
import { MatchLog } from "../../../engine/runner/match-log.ts";
import { formatDraft, type MapDraft, parseDraft } from "../editor/draft.ts";
import { OWN_MAP } from "../maps/schema.ts";
import { DefenceRun, type DefenceRunNeeds } from "../play/defence-run.ts";
import { defenceRecording, type DefenceTypes } from "../recording.ts";
import { defenceSetup } from "../setup.ts";
import type { DefenceMap } from "../sim/map.ts";
import type { Difficulty } from "../sim/state.ts";
import { levelAfter, mapOf, withoutNotes } from "./listed-maps.ts";

/** A map as its maker has it. A setup has it only as its difficulty changed it. */
export interface OwnMap {
  readonly map: MapDraft;
  /** In "My maps", if it was started from there. */
  readonly id?: string;
}

export interface OwnMapRunNeeds extends DefenceRunNeeds {
  readonly library: LevelLibrary;
}

const SAVED = v.object({ own: v.object({ text: v.string(), id: v.optional(v.string()) }) });

/** A map that is not built in. It can be kept and edited, and in a pack it leads to the next. */
export class OwnMapRun extends DefenceRun {
  readonly own: OwnMap;
  private readonly host: OwnMapRunNeeds;

  constructor(needs: OwnMapRunNeeds, log: MatchLog<DefenceTypes>, own: OwnMap) {
    super(needs, log);
    this.host = needs;
    this.own = own;
  }

  static start(needs: OwnMapRunNeeds, own: OwnMap, difficulty?: Difficulty): OwnMapRun {
    const setup = defenceSetup({ stage: own.map, difficulty, seed: needs.newSeed() });
    return new OwnMapRun(needs, new MatchLog(defenceRecording, setup), own);
  }

  /** A replay that is taken over has only the map that it was played on. */
  static resume(needs: OwnMapRunNeeds, log: MatchLog<DefenceTypes>, saved: unknown): OwnMapRun {
    const own = v.is(SAVED, saved)
      ? { map: parseDraft(saved.own.text), id: saved.own.id }
      : { map: draftOfPlayed(log.setup.map) };
    return new OwnMapRun(needs, log, own);
  }

  override get hasNext(): boolean {
    return this.following !== undefined;
  }

  /** Another tab may have deleted the next map since its button was shown. */
  override next(): OwnMapRun {
    return OwnMapRun.start(this.host, this.following ?? this.own, this.log.setup.difficulty);
  }

  override again(): OwnMapRun {
    const { host, log, own } = this;
    return new OwnMapRun(host, log.another({ ...log.setup, seed: host.newSeed() }), own);
  }

  override continuation(): Continuation {
    const { map, id } = this.own;
    return { ...super.continuation(), details: { own: { text: formatDraft(withoutNotes(map)), id } } };
  }

  private get following(): OwnMap | undefined {
    const level = this.own.id === undefined ? undefined : levelAfter(this.host.library, this.own.id);
    return level && { map: mapOf(level), id: level.id };
  }
}

/** Takes back the name that a map without one is played under. */
export function draftOfPlayed(map: DefenceMap): MapDraft {
  return map.name === OWN_MAP ? { ...map, name: "" } : map;
}
