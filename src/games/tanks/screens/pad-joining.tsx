import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Press } from "../../../engine/input/context.ts";
import { type Controller, controllerOf, DOUBLE_PRESS_MS, PADS } from "../../../engine/input/controllers.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import type { Drivers } from "../play/drivers.ts";
import { type Party, peopleOf } from "../play/party.ts";
import type { Seating } from "../play/seating.ts";
import { teamOf } from "../sim/versus/teams.ts";
import { t } from "../words/index.ts";
import { SeatMark } from "./seat-mark.tsx";
import "./pad-joining.css";

interface Props {
  readonly seating: Seating;
  /** A newcomer then takes a bot's seat if there is one, so that teams stay as they are. */
  readonly hasTeams?: boolean;
  readonly onChange?: () => void;
}

interface Newcomer {
  readonly pad: Controller;
  readonly before: Party;
  readonly time: number;
}

/** Between two matches: seats a pad that nobody drives with when it presses A, and says so. B takes that back. */
export function PadJoining({ seating, hasTeams, onChange }: Props): VNode | null {
  const { drivers } = seating;
  const isOffered = seating.begin !== undefined;
  const { input, speaker } = useUi();
  const [newcomer, setNewcomer] = useState<Newcomer | undefined>(undefined);
  const latest = useRef(newcomer);
  const change = (party: Party, next: Newcomer | undefined): true => {
    drivers.party = party;
    setNewcomer((latest.current = next));
    speaker.play({ name: next ? "extra-life" : "select", pan: 0 });
    onChange?.();
    return true;
  };
  const padOf = (press: Press): Controller | undefined =>
    press.device === "pad" ? controllerOf(press, input.bindings) : undefined;
  const join = (press: Press): boolean => {
    const [pad, time] = [padOf(press), performance.now()];
    const { current } = latest;
    if (current && current.pad === pad) return time - current.time < DOUBLE_PRESS_MS;
    const party = pad && drivers.partyWith(pad, hasTeams);
    return !!pad && !!party && change(party, { pad, before: drivers.party, time });
  };
  const leave = (press: Press): boolean => {
    const { current } = latest;
    return current !== undefined && current.pad === padOf(press) && change(current.before, undefined);
  };
  useInputContext(
    input,
    { layer: "listener", once: { confirm: join, switchPanel: join, back: leave } },
    isOffered,
  );

  const seat = newcomer ? drivers.party.indexOf(newcomer.pad) : -1;
  if (!isOffered || (seat < 0 && !drivers.hasRoom)) return null;
  return (
    <span class="pad-joining" role="status">
      {seat >= 0 && <SeatMark seat={seat} team={hasTeams ? teamOf(seat) : undefined} />}
      {seat >= 0 ? t.seats.joined(t.common.player(seat)) : hintOf(drivers)}
    </span>
  );
}

/** It follows from the same list as the press does. */
function hintOf({ takenPads, party }: Drivers): string {
  if (takenPads.length === 0) return t.seats.padCanJoin;
  if (takenPads.length === PADS.length) return t.seats.padsAreOwn(t.common.player(peopleOf(party)[0] ?? 0));
  return t.seats.otherPadCanJoin(...takenPads.map((pad) => PADS.findIndex((each) => each === pad) + 1));
}
