import { BREAK_TICKS } from "../sim/waves/waves.ts";
import type { Waves } from "../sim/state.ts";
import { newThreatOf, WAVES_PER_BOSS } from "../sim/waves/wave-plan.ts";
import { t } from "../words/index.ts";

const HALF_TICKS = BREAK_TICKS / 2;
const FADE_TICKS = 12;

interface Banner {
  readonly text: string;
  readonly colour: string;
  readonly opacity: number;
}

/** The first half of a break tells of the wave that is over, and the second of the one to come. */
export function bannerOfBreak({ number, breakTicks }: Waves, blend: number): Banner {
  const isFirstHalf = breakTicks > HALF_TICKS;
  const left = breakTicks - blend - (isFirstHalf ? HALF_TICKS : 0);
  const opacity = Math.min(1, left / FADE_TICKS, (HALF_TICKS - left) / FADE_TICKS);
  if (isFirstHalf) return { text: t.survival.cleared(number), colour: "#ffd23d", opacity };

  const next = number + 1;
  const warning = next % WAVES_PER_BOSS === 0 ? t.survival.boss : newThreatOf(next) && t.survival.newThreat;
  const text = t.survival.coming(next);
  return warning
    ? { text: `${text}\n${warning}`, colour: "#ff7a3d", opacity }
    : { text, colour: "#ffffff", opacity };
}
