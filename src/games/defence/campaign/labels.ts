import type { TowerKind } from "../sim/rules.ts";
import type { DefenceSetup } from "../sim/state.ts";
import { t } from "../words/index.ts";

/** Such as "Only Legend and Frost". */
export function describeChallenge(challenge: "oneLife" | readonly TowerKind[]): string {
  if (challenge === "oneLife") return t.campaign.oneLife;
  const names = challenge.map((kind) => t.listing.towers[kind][0]);
  return t.campaign.only(new Intl.ListFormat(t.locale).format(names));
}

/** Such as "Hard, Challenge: One life". */
export function describeTerms({ difficulty, challenge, towers, endless }: DefenceSetup): string {
  return [
    t.common.difficulties[difficulty ?? "normal"],
    ...(challenge ? [t.campaign.challengeIs(describeChallenge(towers ?? "oneLife"))] : []),
    ...(endless ? [t.listing.endless] : []),
  ].join(t.common.comma);
}
