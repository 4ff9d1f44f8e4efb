// Importing this lets Frontline, versus, survival and the daily stage be played. The page does so on demand.
import { markBoss } from "./bot/bosses/boss-costs.ts";
import { gapToWeakPoint, seenBoss } from "./bot/bosses/seen-boss.ts";
import { evade } from "./bot/evade.ts";
import { laterMoves } from "./bot/later-moves.ts";
import { laterSenses } from "./bot/later-senses.ts";
import { markThreats } from "./bot/threat-costs.ts";
import { gapToMine, placeOfCharge, seenThreats } from "./bot/threats.ts";
import { dayPlan } from "./daily/day-plan.ts";
import { bossSoundOf } from "./frontline/bosses/sounds.ts";
import { planOf } from "./frontline/stage-plans.ts";
import { isFuseBeeping, threatSoundOf } from "./frontline/threats/sounds.ts";
import { laterPlans } from "./later-plans.ts";
import { laterSounds } from "./later-sounds.ts";
import { enemiesLeftOf, readyBoss } from "./sim/bosses/arrival.ts";
import { coversSquare, gapToBoss } from "./sim/bosses/boss.ts";
import { bossFacts, bossSnapshot } from "./sim/bosses/boss-snapshot.ts";
import { hitBoss } from "./sim/bosses/damage.ts";
import { runBoss } from "./sim/bosses/run-boss.ts";
import { laterRules } from "./sim/later-rules.ts";
import { runLaterRewards } from "./sim/rewards/later-rewards.ts";
import { runHazards } from "./sim/threats/hazards.ts";
import { runThreat } from "./sim/threats/threats.ts";
import { arenaOf } from "./sim/versus/arena.ts";
import { versusRules } from "./sim/versus/round.ts";
import { roundSnapshot } from "./sim/versus/snapshot.ts";
import { startRound, stepRound } from "./sim/versus/step.ts";
import { runWaves, startWave } from "./sim/waves/waves.ts";
import { dangerOfRound } from "./versus/danger.ts";

laterRules.fill({
  ...{ runLaterRewards, runThreat, runHazards, startWave, runWaves },
  ...{ readyBoss, runBoss, hitBoss, enemiesLeftOf, gapToBoss, coversSquare, bossSnapshot, bossFacts },
  ...{ versusRules, arenaOf, startRound, stepRound, roundSnapshot },
});
laterSenses.fill({ seenBoss, gapToWeakPoint, seenThreats, gapToMine, placeOfCharge });
laterMoves.fill({ markBoss, markThreats, evade });
laterPlans.fill({ planOf, dayPlan });
laterSounds.fill({ threatSoundOf, isFuseBeeping, bossSoundOf, dangerOfRound });
