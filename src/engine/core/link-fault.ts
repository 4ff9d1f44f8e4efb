/** Why a level's link cannot be made or read. Each game has its own words for it. */
export interface LinkFault {
  readonly kind: "linkTooLong" | "linkDamaged";
}
