import type { TankMode } from "../play/mode.ts";
import { hasBots } from "../play/party.ts";
import { t } from "../words/index.ts";
import { bestOfDay, labelOfResult } from "./day-result.ts";
import { isDay, today } from "./days.ts";

export const DAILY_MODE: TankMode = {
  name: "daily",
  load: () => import("./daily-run.tsx"),
  plays: ({ day }) => day !== undefined,
  describePlaces: ({ name = "" }) => t.daily.stageOf(name),
  describeBest(records, { party }) {
    const best = bestOfDay(records, today(), party);
    return best === undefined ? undefined : t.daily.best(labelOfResult(best), hasBots(party));
  },
  fixed: { rules: "frontline", difficulty: "normal" },
  readAddress: (address) =>
    address.read(
      "daily",
      () => t.daily.aDate,
      (text) => (isDay(text) ? text : text === "" || text === "today" ? today() : undefined),
    ),
  invitationOf: ({ day }) => (day ? { label: t.daily.playThisDay, fromAddress: day } : undefined),
};
