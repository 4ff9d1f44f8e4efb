// Who this browser is to a room. None of it belongs in the data file, so it lies outside the player's stores.
import * as v from "valibot";
import type { JoinRequest } from "../../engine/net/client-messages.ts";
import { KEY_PREFIX } from "../../engine/storage/definition.ts";

type StorageName = "localStorage" | "sessionStorage";

const NAME_KEY = `${KEY_PREFIX}online-name`;
const TOKENS_KEY = `${KEY_PREFIX}room-tokens`;
/** As many as a join request may bring. */
const MOST_TOKENS = 8;

const TEXT = v.pipe(v.string(), v.maxLength(100));
const TOKENS = v.array(v.object({ code: TEXT, token: TEXT }));
type Tokens = v.InferOutput<typeof TOKENS>;

/** The player's name, and the secrets with which they get their place back. Without storage it lasts for this page. */
export class Identity {
  private chosenName: string | undefined;

  get name(): string {
    return this.chosenName ?? this.read("localStorage", NAME_KEY, TEXT) ?? "";
  }

  set name(name: string) {
    this.chosenName = name;
    this.write("localStorage", NAME_KEY, name);
  }

  /** This tab's own, and those of any tab, which may have closed since. */
  tokensFor(code: string | undefined): Pick<JoinRequest, "token" | "earlierTokens"> {
    const ofRoom = (storage: StorageName): string[] =>
      this.tokensIn(storage).flatMap((each) => (each.code === code ? each.token : []));
    return { token: ofRoom("sessionStorage").at(-1), earlierTokens: ofRoom("localStorage") };
  }

  keepToken(code: string, token: string): void {
    for (const storage of ["sessionStorage", "localStorage"] as const) {
      const others = this.tokensIn(storage).filter((each) => each.token !== token);
      this.write(storage, TOKENS_KEY, [...others, { code, token }].slice(-MOST_TOKENS));
    }
  }

  /** For a tab that is to be a player of its own, although it was copied from another. */
  forgetOwnTokens(): void {
    this.write("sessionStorage", TOKENS_KEY, []);
  }

  private tokensIn(storage: StorageName): Tokens {
    return this.read(storage, TOKENS_KEY, TOKENS)?.slice(-MOST_TOKENS) ?? [];
  }

  private read<Value>(storage: StorageName, key: string, schema: v.GenericSchema<Value>): Value | undefined {
    try {
      return v.parse(schema, JSON.parse(globalThis[storage].getItem(key) ?? ""));
    } catch {
      return undefined;
    }
  }

  private write(storage: StorageName, key: string, value: unknown): void {
    try {
      globalThis[storage].setItem(key, JSON.stringify(value));
    } catch {
      // Storage is denied or full. A reload then comes back as a new player.
    }
  }
}
