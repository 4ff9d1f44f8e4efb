import type { VNode } from "preact";
import { useUi } from "../../../engine/ui/context.ts";
import { Keys, SteeringKeys } from "../../../engine/ui/keys.tsx";
import { peopleOf } from "../play/party.ts";
import type { Seating } from "../play/seating.ts";
import { teamOf } from "../sim/versus/teams.ts";
import { t } from "../words/index.ts";
import { ControllerKeys } from "./controller-keys.tsx";
import { SeatMark } from "./seat-mark.tsx";
import "./control-hints.css";

/** The foot of a curtain, in any mode. */
export function ControlHints({ run: { seating }, goal }: { run: { seating: Seating }; goal: string }): VNode {
  const onTouch = useUi().input.device.value === "touch";
  const people = peopleOf(seating.drivers.party);
  return (
    <p class="hint">
      {people.length > 1 && (
        <span class="goal drivers">
          {people.map((seat) => (
            <span key={seat}>
              <b>
                <SeatMark seat={seat} team={seating.runner.state.versus && teamOf(seat)} />
                {t.common.player(seat)}
              </b>
              <ControllerKeys controller={seating.drivers.mainControllerOf(seat)} />
            </span>
          ))}
        </span>
      )}
      {people.length === 1 && !onTouch && (
        <span>
          <SteeringKeys player={1} /> {t.tanks.drive}
          {"\u2003"}
          <Keys action="fire1" /> {t.tanks.fire}
        </span>
      )}
      {!onTouch &&
        (["camera", "clip"] as const).map((action) => (
          <span key={action}>
            <Keys action={action} /> {t.tanks[action]}
          </span>
        ))}
      <span class="goal">{peopleOf(seating.playing).length > 0 ? goal : t.seats.botsPlay}</span>
    </p>
  );
}
