import type { DefenceEvent } from "../../sim/events.ts";
import type { SpecialistName } from "../../sim/specialists/table.ts";

const LANDINGS: Partial<Record<SpecialistName, string>> = { miner: "shell", hammer: "hammer-blow" };

const BY_TYPE: Partial<Record<DefenceEvent["type"], string>> = {
  mineLaid: "mine-set",
  mineBlew: "mine-blast",
  frozen: "freeze",
  shattered: "ice-shatter",
  finished: "finishing-shot",
  grounded: "pull-down",
};

/** The sound of an event, if a specialist gives it one. */
export function specialistSoundOf(event: DefenceEvent): string | undefined {
  const name = "specialist" in event ? event.specialist : undefined;
  if (!name) return BY_TYPE[event.type];
  if (event.type === "fired") return `${name}-shot`;
  if (event.type === "landed") return LANDINGS[name];
  return event.type === "upgraded" ? "specialise" : undefined;
}
