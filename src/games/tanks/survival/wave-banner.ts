import { paintBanner } from "../../../engine/render/lettering.ts";
import { words as threats } from "../frontline/threats/words/index.ts";
import { BOSS_KINDS } from "../sim/bosses/table.ts";
import { bossOfWave, newThreatOf } from "../sim/waves/wave-plan.ts";
import { BREAK_TICKS } from "../sim/waves/waves.ts";
import type { ViewPart } from "../view/view-part.ts";
import { t } from "../words/index.ts";

const HALF_TICKS = BREAK_TICKS / 2;
const FADE_TICKS = 12;
/** In cells. Letters shrink for a line that is too long for it. */
const WIDTH = 22;

/** The first half of a break tells of the wave that is over, and the second of the one to come. */
export const WAVE_BANNER: ViewPart = {
  drawHud({ waves, ending }, { banner }, { field, cell }, framing) {
    // The director's shot is of the last blast, which these words would cover.
    if (!waves?.breakTicks || ending || framing.closeUp?.eye) return;
    const isFirstHalf = waves.breakTicks > HALF_TICKS;
    const news = isFirstHalf ? [] : newsOf(waves.number + 1);
    const lines = isFirstHalf
      ? t.survival.cleared(waves.number).split("\n")
      : [t.survival.coming(waves.number + 1), ...news.map((line) => line.toUpperCase())];
    const colour = isFirstHalf ? "#ffd23d" : news.length > 0 ? "#ff7a3d" : "#ffffff";
    const size = Math.min(1.5, (WIDTH - 1) / Math.max(...lines.map(({ length }) => length))) * cell;
    const text = lines.join("\n");
    banner.update(WIDTH * cell, (1.2 * lines.length + 1) * size, text, (context) =>
      paintBanner(context, text, size, colour),
    );
    const ticksLeft = waves.breakTicks - (isFirstHalf ? HALF_TICKS : 0);
    const opacity = Math.min(1, ticksLeft / FADE_TICKS, (HALF_TICKS + 1 - ticksLeft) / FADE_TICKS);
    banner.show(field.x + field.width / 2, field.y + 0.36 * field.height, framing, opacity);
  },
};

function newsOf(wave: number): string[] {
  const threat = newThreatOf(wave);
  const boss = BOSS_KINDS[(bossOfWave(wave) ?? 0) - 1];
  return [
    ...(threat ? [t.survival.newThreat(threats.kinds[threat][0])] : []),
    ...(boss ? [t.survival.boss(t.bosses.names[boss])] : []),
  ];
}
