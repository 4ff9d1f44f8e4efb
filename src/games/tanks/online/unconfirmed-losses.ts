import type { TankEvent } from "../sim/events.ts";
import { type Tank, tankOf, type TankState } from "../sim/state.ts";

/** A player's tank explodes only when the server has confirmed its loss. Until then it stands where it was hit. */
export class UnconfirmedLosses {
  /** The players' tanks by id, until they explode. */
  private readonly lastSeen = new Map<number, Tank>();

  observe({ tanks }: TankState, events: readonly TankEvent[]): void {
    for (const event of events) if (event.type === "tankDestroyed") this.lastSeen.delete(event.tank);
    for (const tank of tanks) if (tank.side === "player") this.lastSeen.set(tank.id, tank);
  }

  /** The state with those tanks in it, or itself if there are none. */
  standingIn(state: TankState): TankState {
    const standing = state.players.flatMap((player) => {
      const tank = this.lastSeen.get(player.tankId);
      return tank && !tankOf(state, player) ? { ...tank, moving: false } : [];
    });
    return standing.length > 0 ? { ...state, tanks: [...state.tanks, ...standing] } : state;
  }
}
