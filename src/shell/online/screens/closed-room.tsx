import type { VNode } from "preact";
import type { Ending } from "../../../engine/net/refusal.ts";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { t } from "../../words/index.ts";
import type { RoomStay } from "../room-stay.ts";
import { hasBots } from "../signals/players.ts";
import { words } from "../words/index.ts";

type Way = keyof typeof words.ways;

/** What the player can do about each ending, the likeliest first. */
const WAYS: Readonly<Record<Ending, readonly Way[]>> = {
  full: ["tryAgain", "newRoom"],
  locked: ["tryAgain", "newRoom"],
  unknown: ["newRoom"],
  ended: ["newRoom"],
  idle: ["newRoom"],
  otherVersion: ["reload"],
  removed: ["newRoom"],
  openElsewhere: ["playHere", "secondPlayer"],
  tooFast: ["tryAgain"],
  tooSlow: ["tryAgain"],
  tooLarge: ["tryAgain"],
  badMessage: ["reload"],
  tooManyTries: ["tryAgain"],
  tooManyRooms: ["tryAgain"],
  tooManyPlayers: ["tryAgain"],
  serverFull: ["tryAgain"],
  wrongOrigin: [],
  serverStopping: ["newRoom"],
  serverGone: ["tryAgain", "newRoom"],
  noServer: [],
};

interface Props {
  readonly stay: RoomStay;
  readonly ending: Ending;
  /** The id of the saved run, if the match so far was kept. */
  readonly keptRun?: string;
}

/** Says why the player is not in the room, and what to do. */
export function ClosedRoom({ stay, ending, keptRun }: Props): VNode {
  const { needs, visit, identity } = stay;
  const { connection } = visit.client;
  const [title, text] = words.endings[ending];
  const takeWay: Record<Way, () => void> = {
    tryAgain: () => connection.reconnect(),
    playHere: () => connection.reconnect(),
    newRoom: () => needs.enterOther(),
    reload: () => void dropStoredVersion().then(() => needs.platform.reload()),
    secondPlayer() {
      identity.forgetOwnTokens();
      needs.enterOther(connection.code);
    },
  };
  const buttons = [
    ...(keptRun
      ? [
          {
            label: hasBots(visit) ? words.goOnLocally : words.goOnAlone,
            act: () => needs.play.continue(keptRun),
          },
        ]
      : []),
    ...WAYS[ending].map((way) => ({ label: words.ways[way], act: takeWay[way] })),
    { label: t.common.menu, act: () => visit.leave() },
  ];
  return (
    <Sheet label={title} class="dialog closed-room" lockedAtFirst={stay.play.shown.value !== undefined}>
      <div class="card prose">
        <h2>{title}</h2>
        <p role="alert">
          {text} {keptRun && words.kept}
        </p>
        <div class="choices row">
          {buttons.map(({ label, act }, index) => (
            <button key={label} class={index === 0 ? "primary" : undefined} onClick={act}>
              {label}
            </button>
          ))}
        </div>
      </div>
    </Sheet>
  );
}

/** The service worker would answer a reload with the version that it has stored. The next page stores its own. */
async function dropStoredVersion(): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  await navigator.serviceWorker
    .getRegistration()
    .then((worker) => worker?.unregister())
    .catch(console.warn);
}
