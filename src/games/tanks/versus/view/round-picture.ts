import { MathUtils } from "three";
import baseFile from "../../../../../assets/models/tanks/base.json";
import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import { rgb } from "../../../../engine/render/colour.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { paintBanner } from "../../../../engine/render/lettering.ts";
import type { FieldScene } from "../../../../engine/render/scene/field-scene.ts";
import type { Framing } from "../../../../engine/render/view.ts";
import { voxelsOf } from "../../../../engine/render/voxels.ts";
import type { TankEvent } from "../../sim/events.ts";
import { tankOf, type TankState } from "../../sim/state.ts";
import { returnTicksOf } from "../../sim/versus/returns.ts";
import {
  COUNTDOWN_TICKS,
  CRUMBLE_TICK,
  DRAW_TICK,
  matchWinnerOf,
  type Round,
} from "../../sim/versus/round.ts";
import { byTeam, type ByTeam, teamEntryOf, teamOf, TEAMS } from "../../sim/versus/teams.ts";
import { Base } from "../../view/base.ts";
import type { Hud } from "../../view/hud.ts";
import type { Layout } from "../../view/layout.ts";
import { panelStyleOf } from "../../view/panel.ts";
import { drawSeatMark, TEAM_COLOURS } from "../../view/seats.ts";
import { repainted, type TankModels } from "../../view/tank-models.ts";
import { t } from "../../words/index.ts";
import { words } from "../../words/versus.ts";
import { paintPanel, panelContent } from "./panel.ts";

const CRESTS = [
  { wing: "#ffd23d", feather: "#d18f14", gold: "#fff6cf", trim: "#f5b81f", stone: "#4d3408" },
  { wing: "#35bdff", feather: "#1273cf", gold: "#e4f7ff", trim: "#1fb4ff", stone: "#0e2a52" },
] as const;
const COLOURS = byTeam((team) => rgb(TEAM_COLOURS[team]));
const CRUMBLED_NOTICE_TICKS = 3 * TICKS_PER_SECOND;
/** The banner waits for the base's blasts. */
const BANNER_TICKS = [30, 50] as const;

/** What a round shows in place of the one base and the campaign's HUD. */
export class RoundPicture {
  private readonly scene: FieldScene;
  private readonly bases: ByTeam<Base>;

  constructor(scene: FieldScene, models: TankModels) {
    this.scene = scene;
    this.bases = byTeam((team) => {
      const crest = voxelsOf(repainted(baseFile, CRESTS[team]));
      return new Base({ base: scene.models.add(crest, 1), ruin: models.ruin }, scene.effects, team);
    });
    scene.takeInModels();
  }

  reset(): void {
    for (const base of this.bases) base.reset();
  }

  observe(state: TankState, events: readonly TankEvent[], tick: number): void {
    for (const base of this.bases) base.observe(state, events, tick);
    if (events.some(({ type }) => type === "wallsCrumbled")) this.scene.effects.shake(0.4);
  }

  draw(state: TankState, time: number): void {
    for (const base of this.bases) base.draw(state, time);
    if (state.ending) return;
    // A ring closes on the place where a tank will come back.
    const { air } = this.scene.effects;
    state.players.forEach((player, seat) => {
      if (tankOf(state, player)) return;
      const { column, row } = teamEntryOf(seat);
      air
        .at(Shape.ring, column + 1, 0.3, row + 1)
        .size(0.7 + (0.9 * player.returnTicks) / returnTicksOf(state, seat), undefined, 0.2)
        .paint(COLOURS[teamOf(seat)], 0.9);
      drawSeatMark(air, seat, column + 1, 0.3, row + 1, teamOf(seat));
    });
  }

  drawHud(hud: Hud, state: TankState, round: Round, blend: number, layout: Layout, framing: Framing): void {
    const { panel, cell } = layout;
    const style = panelStyleOf(framing);
    hud.panel.update(panel.width, panel.height, style + panelContent(state, round), (context) =>
      paintPanel(context, state, round, cell, style),
    );
    hud.panel.show(panel.x + panel.width / 2, panel.y + panel.height / 2, framing);

    const notice = noticeOf(state);
    for (const team of TEAMS) {
      const ticks = notice ? Infinity : this.bases[team].warningTicks;
      hud.drawWarning(ticks, this.scene.camera, layout, framing, notice ?? t.hud.baseUnderFire, team);
    }
    drawBanner(hud, state, round, blend, layout, framing);
  }
}

/** What both ends of the field say of the time. */
function noticeOf({ tick, ending }: TankState): string | undefined {
  if (ending) return undefined;
  const secondsTo = (end: number): number => Math.ceil((end - tick) / TICKS_PER_SECOND);
  if (tick >= DRAW_TICK - COUNTDOWN_TICKS) return words.hud.drawIn(secondsTo(DRAW_TICK));
  if (tick < CRUMBLE_TICK - COUNTDOWN_TICKS || tick >= CRUMBLE_TICK + CRUMBLED_NOTICE_TICKS) return undefined;
  return tick < CRUMBLE_TICK ? words.hud.crumblesIn(secondsTo(CRUMBLE_TICK)) : words.hud.crumbled;
}

function drawBanner(
  { banner }: Hud,
  { ending, outcome }: TankState,
  round: Round,
  blend: number,
  { field, cell }: Layout,
  framing: Framing,
): void {
  if (!ending || outcome !== "playing") return;
  const { winner } = round;
  const wins = matchWinnerOf(round) === null ? words.hud.winsRound : words.hud.winsMatch;
  const text = winner === null ? words.hud.draw : wins(words.hud.teams[winner]);
  // The director's shot is of the last blast, so there the words are small and low.
  const [size, down] = framing.closeUp?.eye ? [cell, 0.86] : [2 * cell, 0.5];
  banner.update(10.5 * size, 3.2 * size, text, (context) =>
    paintBanner(context, text, size, winner === null ? "#ffffff" : TEAM_COLOURS[winner]),
  );
  const opacity = MathUtils.smoothstep(ending.ticks - ending.ticksLeft + blend, ...BANNER_TICKS);
  banner.show(field.x + field.width / 2, field.y + field.height * down, framing, opacity);
}
