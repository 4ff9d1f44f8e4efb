import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { NameField } from "../../../engine/editing/name-field.tsx";
import { isPad, KEY_HALVES, PADS, shareControllers } from "../../../engine/input/controllers.ts";
import { WAYS } from "../../../engine/input/actions.ts";
import { nameOfCode } from "../../../engine/input/key-names.ts";
import { LONGEST_PLAYER_NAME, MOST_SEATS_EACH } from "../../../engine/net/limits.ts";
import { cleanPlayerName } from "../../../engine/net/player-name.ts";
import type { MemberView } from "../../../engine/net/server-messages.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { Icon } from "../../../engine/ui/icon.tsx";
import { Draft } from "./draft.ts";
import type { Chosen, RoomProps } from "./room-props.ts";
import { words } from "./words/index.ts";

interface Props extends Pick<RoomProps, "visit"> {
  readonly own: MemberView;
  readonly chosen: Chosen | undefined;
}

/** This machine's name, and how many seats it wants. */
export function OwnPlace({ visit, own, chosen }: Props): VNode {
  const { client } = visit;
  // Nobody else changes the name, so the field need not wait for the room.
  const [name, setName] = useState(own.name);
  const renaming = useMemo(() => new Draft((typed: string) => visit.rename(typed)), [visit]);
  const ownSeats = client.ownSeats.value;
  const hasOneSeat = chosen?.game.seatingOf(chosen.settings).oneSeatEach === true;
  const wantsSeats = hasOneSeat ? Math.min(1, own.wantsSeats) : own.wantsSeats;
  const seatsButton = (count: number, label: string): VNode => (
    <button
      class="small"
      aria-pressed={own.wantsSeats === count}
      onClick={() => client.send(["wantSeats", own.wantsSeats === count ? 1 : count])}
    >
      {label}
    </button>
  );
  return (
    <div class="own-place" role="group" aria-label={words.you}>
      <div class="name">
        <NameField
          label={words.yourName}
          name={name}
          maxLength={LONGEST_PLAYER_NAME}
          clean={cleanPlayerName}
          onName={(typed) => {
            setName(typed);
            renaming.set(typed);
          }}
        />
        <Icon name="pen" />
      </div>
      {!hasOneSeat && seatsButton(MOST_SEATS_EACH, words.secondPlayer)}
      {seatsButton(0, words.justWatch)}
      <div class="notes" role="status">
        {ownSeats.length > 1 &&
          ownSeats.map((seat, half) => (
            <p key={half} style={{ "--seat": chosen?.game.lookOf(chosen.settings, seat).colour }}>
              <Icon name="tank" />
              <span class="unseen">{words.seat(seat)}</span> <Controls half={half} />
            </p>
          ))}
        {wantsSeats > ownSeats.length && <p>{client.match.value ? words.seatNext : words.noSeat}</p>}
        {wantsSeats < ownSeats.length && <p>{words.seatGoes}</p>}
      </div>
    </div>
  );
}

/** What one of two people at this machine plays with. */
function Controls({ half }: { half: number }): VNode {
  const { bindings, device } = useUi().input;
  const onTouch = device.value === "touch";
  const share = shareControllers(KEY_HALVES, onTouch)[half] ?? [];
  const pad = share.find(isPad);
  const padName = pad && words.pad(PADS.indexOf(pad) + 1);
  if (onTouch) return <>{share.includes("touch") ? words.touch : padName}</>;
  const codes = [...WAYS, "fire"].flatMap((what) =>
    bindings.codesOf(`${what}${half + 1}`, false).slice(0, 1),
  );
  return (
    <>
      {codes.map((code) => (
        <kbd key={code}>{nameOfCode(code)}</kbd>
      ))}{" "}
      {words.or} {padName}
    </>
  );
}
