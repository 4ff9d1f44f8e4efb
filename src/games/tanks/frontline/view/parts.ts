import type { CreateParts } from "../../view/view-part.ts";

/** All that the Frontline rules add to the picture. */
export const createParts: CreateParts = () => [];
