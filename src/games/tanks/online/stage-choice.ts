// The stages that a host can choose from, and the settings that choose each.
import { LOOSE, type Pack } from "../../../engine/editing/level-library.ts";
import { today } from "../daily/days.ts";
import { stageOf } from "../library/listed-stages.ts";
import { formatStage } from "../stages/stage-text.ts";
import { builtInStagesOf, MOST_PACK_STAGES, type RoomSettings } from "./settings.ts";

export type StageChoice = Pick<RoomSettings, "pack" | "stage">;

/** The built-in stages, a pack, or the single stages, of which each is played alone. */
export interface StageSource {
  readonly kind: "builtIn" | "pack" | "single";
  readonly name: string;
  /** It has more stages than a room takes. */
  readonly isCut?: boolean;
  readonly choices: readonly StageChoice[];
}

export function ownSourcesOf(packs: readonly Pack[]): StageSource[] {
  return packs
    .filter(({ stages }) => stages.length > 0)
    .map(({ id, name, stages }) => {
      const texts = stages.slice(0, MOST_PACK_STAGES).map((entry) => formatStage(stageOf(entry)));
      const isCut = stages.length > texts.length;
      return id === LOOSE
        ? {
            kind: "single",
            name: "",
            isCut,
            choices: texts.map((text) => ({ pack: { name: "", stages: [text] } })),
          }
        : { ...sourceOfPack({ name, stages: texts }), isCut };
    });
}

/** A pack that an earlier host chose stays on offer for as long as it is chosen. */
export function sourcesFor(settings: RoomSettings, own: readonly StageSource[]): StageSource[] {
  const numbered = builtInStagesOf(settings.mode).map((_, index) => ({ stage: index + 1 }));
  const choices = settings.mode === "versus" ? [{}, ...numbered] : numbered;
  const { pack } = settings;
  const isOthers = pack && !own.some((source) => choiceIn(source, settings));
  return [{ kind: "builtIn", name: "", choices }, ...own, ...(isOthers ? [sourceOfPack(pack)] : [])];
}

/** The one that these settings have chosen, if it is of this source. */
export function choiceIn(
  { choices }: StageSource,
  { mode, pack, stage }: RoomSettings,
): StageChoice | undefined {
  const unnumbered = mode === "versus" && !pack ? 0 : 1;
  return choices.find(
    (choice) =>
      (choice.stage ?? unnumbered) === (stage ?? unnumbered) &&
      choice.pack?.stages.join() === pack?.stages.join(),
  );
}

export function withStage({ mode, rules, difficulty }: RoomSettings, choice: StageChoice): RoomSettings {
  return { mode, rules, difficulty, ...choice };
}

/** The stage stays, where the other mode can play it. */
export function withMode(settings: RoomSettings, mode: RoomSettings["mode"]): RoomSettings {
  const { rules, difficulty, pack, stage } = settings;
  if (mode === "daily") return { mode, rules, difficulty, day: today() };
  const keepsStage = pack !== undefined || builtInStagesOf(mode) === builtInStagesOf(settings.mode);
  return { mode, rules, difficulty, ...(pack && { pack }), ...(keepsStage && stage && { stage }) };
}

function sourceOfPack(pack: NonNullable<StageChoice["pack"]>): StageSource {
  return {
    kind: "pack",
    name: pack.name,
    choices: pack.stages.map((_, index) => ({ pack, stage: index + 1 })),
  };
}
