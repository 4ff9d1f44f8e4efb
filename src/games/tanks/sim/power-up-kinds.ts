export const ARCADE_POWER_UPS = ["star", "grenade", "helmet", "clock", "shovel", "tank"] as const;
export const POWER_UPS = [...ARCADE_POWER_UPS, "boat", "gun"] as const;
export type PowerUpKind = (typeof POWER_UPS)[number];
