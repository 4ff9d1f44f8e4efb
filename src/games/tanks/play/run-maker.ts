import { type Signal, signal } from "@preact/signals";
import type { AddressQuery } from "../../../engine/browser/address-query.ts";
import { loadChunk } from "../../../engine/browser/load-chunk.ts";
import type { Run } from "../../../engine/game/run.ts";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import { importLaterModes } from "../load-later-modes.ts";
import { chosenParty } from "../settings.ts";
import type { RuleSetName } from "../sim/rules.ts";
import type { TankTypes } from "../sim/simulation.ts";
import { MODES } from "../sim/state.ts";
import { createFrontlineParts, loadFrontlineParts, needsFrontlineParts } from "../view/frontline-parts.ts";
import type { Choices, ModeName, ModeNeeds, TankMode } from "./mode.ts";
import { TANK_MODES } from "./modes.ts";
import { resized } from "./party.ts";
import { detailsOf, optionsOf } from "./run-options.ts";
import { LocalSeating } from "./seating.ts";
import { TankRun, type TankRunNeeds } from "./tank-run.ts";

type Needs = ModeNeeds & TankRunNeeds;

/** Starts and resumes the runs of every mode. A run that has to load something first comes as a promise. */
export class RunMaker {
  /** The mode that Start plays. It is not stored, so every visit opens on the campaign. */
  readonly modeName: Signal<ModeName>;
  readonly needs: Needs;
  /** What the address gives the mode that it starts, such as a day. */
  readonly fromAddress: string | undefined;

  constructor(needs: Needs, address: AddressQuery) {
    this.needs = needs;
    const named = TANK_MODES.find(({ name, readAddress }) => readAddress && address.has(name));
    this.fromAddress = named?.readAddress?.(address);
    this.modeName = signal(named?.name ?? address.oneOf("mode", MODES) ?? "campaign");
  }

  /** None for the campaign. */
  get mode(): TankMode | undefined {
    return TANK_MODES.find(({ name }) => name === this.modeName.value);
  }

  /** The menu's, as a mode will take them. */
  choicesFor(mode: TankMode | undefined): Choices {
    const { settings } = this.needs;
    const { rules, difficulty } = settings.values;
    const party = chosenParty(settings);
    const seats = Math.max(party.length, mode?.leastSeats ?? 1);
    return { party: resized(party, seats), rules, difficulty, ...mode?.fixed };
  }

  /** In the chosen mode, or in the campaign's way if that mode cannot play a stage from a list. */
  start(where: Pick<Choices, "stage" | "list">): Run | Promise<Run> {
    return this.startIn(where.list && !this.mode?.takesStages ? undefined : this.mode, where);
  }

  /** What the address asks for. */
  startFromAddress(stage: number | undefined): Run | Promise<Run> {
    return this.startIn(this.mode, { stage, fromAddress: this.fromAddress });
  }

  startIn(mode: TankMode | undefined, where: Partial<Choices>): Run | Promise<Run> {
    const choices = { ...this.choicesFor(mode), ...where };
    if (!mode) return this.campaignUnder(choices.rules, (needs) => TankRun.start(needs, choices));
    return loadWithLaterModes(mode.load).then(async ({ start }) =>
      whenReady(await start(this.needs, choices)),
    );
  }

  resume(log: MatchLog<TankTypes>, saved: object | undefined): Run | Promise<Run> {
    const { needs } = this;
    const mode = TANK_MODES.find(({ plays }) => plays(log.setup));
    if (!mode) {
      const options = optionsOf(log.setup, saved, needs.settings);
      return this.campaignUnder(
        options.rules,
        (own) => new TankRun(own, new LocalSeating(own, log, options.party), options),
      );
    }
    const details = detailsOf(log.setup, saved, needs.settings);
    return loadWithLaterModes(mode.load).then(async ({ resume }) =>
      whenReady(await resume(needs, log, details)),
    );
  }

  private campaignUnder(rules: RuleSetName, make: (needs: Needs) => Run): Run | Promise<Run> {
    const { needs } = this;
    if (rules !== "frontline") return make(needs);
    return loadWithLaterModes(() => import("../frontline/campaign-screens.tsx")).then(
      ({ frontlineScreens }) =>
        whenReady(make({ ...needs, screensOf: (run) => frontlineScreens(run, needs) })),
    );
  }
}

function loadWithLaterModes<Module>(load: () => Promise<Module>): Promise<Module> {
  return loadChunk(async () => (await Promise.all([load(), importLaterModes()]))[0]);
}

/** A run under the Frontline rules waits for their picture, or its threats would be unseen at first. */
function whenReady(run: Run): Run | Promise<Run> {
  const { state } = run.log as MatchLog<TankTypes>;
  if (!needsFrontlineParts(state) || createFrontlineParts) return run;
  return loadChunk(loadFrontlineParts).then(() => run);
}
