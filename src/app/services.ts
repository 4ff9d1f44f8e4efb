import type { Buttons } from "../platform/buttons.ts";
import type { Speaker } from "../platform/sound/speaker.ts";
import type { Theatre } from "../platform/theatre.ts";
import type { Address } from "./address.ts";
import type { DefenceSaves } from "./defence/saves.ts";
import type { Notices } from "./notices.ts";
import type { Settings } from "./settings.ts";
import type { Shelf } from "./shelf.ts";

export interface Services {
  readonly theatre: Theatre;
  readonly speaker: Speaker;
  readonly buttons: Buttons;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly shelf: Shelf;
  readonly defenceSaves: DefenceSaves;
  readonly address: Address;
}
