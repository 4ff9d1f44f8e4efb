import { matchMaker } from "@colyseus/core";
import type { RoomListing } from "../online/colyseus-room.ts";
import type { ClusterOptions } from "./cluster-flags.ts";
import { JoinedAddresses } from "./joined-addresses.ts";
import { connectToRedis, type Redis } from "./redis.ts";

/** What this process shares with the others. */
export interface Shared {
  readonly listings: () => RoomListing[];
  readonly onWrongTry: (address: string) => void;
}

const WRONG_TRIES = "wrongTries";
const ANNOUNCE_MS = 20_000;
/** Colyseus's channel for the calls to a room. Its process listens there for as long as both last. */
const channelOf = (code: string): string => `$${code}`;

/** This process among those that share its Redis. Its own rooms do not depend on Redis. */
export class Cluster {
  readonly publicAddress: string;
  readonly redis: Redis;
  readonly addresses: JoinedAddresses;
  private shared: Shared | undefined;
  private timer: NodeJS.Timeout | undefined;

  private constructor(publicAddress: string, redis: Redis) {
    this.publicAddress = publicAddress;
    this.redis = redis;
    this.addresses = new JoinedAddresses(redis.presence, publicAddress);
  }

  static async connect({ redis, publicAddress }: ClusterOptions): Promise<Cluster> {
    const onChange = (isUp: boolean): void => {
      const news = isUp
        ? "Redis is back."
        : "Redis is lost. Rooms play on, but other processes cannot find them.";
      console.error(`brick-and-steel: ${news}`);
      if (isUp) cluster.announce();
    };
    const cluster = new Cluster(publicAddress, await connectToRedis(redis, onChange));
    return cluster;
  }

  async join(shared: Shared): Promise<void> {
    this.shared = shared;
    await this.redis.presence.subscribe(WRONG_TRIES, ([from, address]: [string, string]) => {
      if (from !== matchMaker.processId) shared.onWrongTry(address);
    });
    await this.addresses.join();
    this.timer = setInterval(() => this.announce(), ANNOUNCE_MS).unref();
  }

  leave(): void {
    clearInterval(this.timer);
    this.shared = undefined;
  }

  shareWrongTry(address: string): void {
    void this.redis.presence.publish(WRONG_TRIES, [matchMaker.processId, address]);
  }

  /** A room of another process that is alive. It rejects while Redis is away. */
  async findRoom(code: string): Promise<RoomListing | undefined> {
    const { driver, presence } = this.redis;
    const listing = (await driver.findOne({ roomId: code })) as RoomListing | undefined;
    if (!listing || (await presence.hasSubscriber(channelOf(code)))) return listing;
    await listing.remove();
    return undefined;
  }

  /** Says again all that Redis may have missed or lost, or that another process has taken for dead. */
  private announce(): void {
    const { shared, redis, addresses } = this;
    if (!shared) return;
    redis.presence
      .subscribeAgain()
      .then(() =>
        Promise.all([addresses.refresh(), ...shared.listings().map((listing): unknown => listing.save())]),
      )
      // It is done again when Redis is back.
      .catch(() => undefined);
  }
}
