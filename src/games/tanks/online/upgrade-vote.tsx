import type { VNode } from "preact";
import type { RoomPlace } from "../../../engine/game/online-game.ts";
import { UpgradeChoice } from "../frontline/upgrades/upgrade-choice.tsx";
import type { TankTypes } from "../sim/simulation.ts";

export function UpgradeVote({ place }: { place: RoomPlace<TankTypes> }): VNode {
  const votes = place.client.view.value?.nextVotes ?? [];
  return (
    <UpgradeChoice
      setup={place.match.log.setup}
      choose={(name) => place.voteNext(name)}
      noteOn={(name) => (
        <span class="upgrade-votes">
          {votes.map(
            ({ member, choice }) => choice === name && <bdi key={member}>{place.nameOf(member)}</bdi>,
          )}
        </span>
      )}
    />
  );
}
