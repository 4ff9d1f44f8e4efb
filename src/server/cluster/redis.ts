// Colyseus's Redis presence and driver, made to outlast Redis. Colyseus awaits some writes while a player waits, and
// leaves others unhandled, which would end the process. So here they fail at once and quietly, and `Cluster` makes up
// for them.
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { RedisAddress } from "./cluster-flags.ts";

type Client = RedisPresence["pub"];

export interface Redis {
  readonly presence: LastingPresence;
  readonly driver: LastingDriver;
}

const SILENCE_MS = 3000;
const RETRY_MS = 500;

const ignore = (): undefined => undefined;

class LastingPresence extends RedisPresence {
  get clients(): Client[] {
    return [this.pub, this.sub];
  }

  async hasSubscriber(topic: string): Promise<boolean> {
    const [, count] = await this.pub.pubsub("NUMSUB", topic);
    return count !== 0;
  }

  /** Also to the topics that were asked for while Redis was away. */
  async subscribeAgain(): Promise<void> {
    await this.sub.subscribe(...this.subscriptions.eventNames().map(String));
  }

  override subscribe(...what: Parameters<RedisPresence["subscribe"]>): Promise<this> {
    return super.subscribe(...what).catch(() => this);
  }

  override unsubscribe(...what: Parameters<RedisPresence["unsubscribe"]>): Promise<this> {
    return super.unsubscribe(...what).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(ignore);
  }

  /** Each connection comes back in its own time, so the driver's may work while this one does not. */
  override get(key: string): Promise<unknown> {
    return super.get(key).catch(() => null);
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  override shutdown(): void {
    for (const client of this.clients) client.disconnect();
  }
}

class LastingDriver extends RedisDriver {
  get client(): Client {
    // eslint-disable-next-line @typescript-eslint/dot-notation -- The driver has no other way to hear of its errors.
    return this["_client"] as Client;
  }

  override createInstance(
    values?: Parameters<RedisDriver["createInstance"]>[0],
  ): ReturnType<RedisDriver["createInstance"]> {
    const listing = super.createInstance(values);
    const [save, remove] = [listing.save.bind(listing), listing.remove.bind(listing)];
    return Object.assign(listing, { save: () => save().catch(ignore), remove: () => remove().catch(ignore) });
  }

  override cleanup(processId: string): Promise<void> {
    return super.cleanup(processId).catch(ignore);
  }

  override shutdown(): Promise<void> {
    this.client.disconnect();
    return Promise.resolve();
  }
}

/** Rejects with one line that holds no password. `onChange` hears when Redis is lost, and when it is back. */
export async function connectToRedis(
  address: RedisAddress,
  onChange: (isUp: boolean) => void,
): Promise<Redis> {
  const options = {
    ...address,
    ...{
      lazyConnect: true,
      connectTimeout: SILENCE_MS,
      socketTimeout: SILENCE_MS,
      retryStrategy: () => RETRY_MS,
    },
    ...{ enableOfflineQueue: false, maxRetriesPerRequest: 0, autoResubscribe: false, disconnectTimeout: 0 },
  };
  const [presence, driver] = [new LastingPresence(options), new LastingDriver(options)];
  const clients = [...presence.clients, driver.client];
  let fault: NodeJS.ErrnoException | undefined;
  for (const client of clients) client.on("error", (error: Error) => (fault ??= error));
  await Promise.allSettled(clients.map((client) => client.connect()));
  const areReady = (): boolean => clients.every(({ status }) => status === "ready");
  if (fault || !areReady()) {
    for (const client of clients) client.disconnect();
    // Only the error's code, since Redis may quote the command that it refuses.
    const cause = fault?.code ?? /^[A-Z]+\b/.exec(fault?.message ?? "")?.[0] ?? "no answer";
    throw new Error(`Redis at ${address.host}:${address.port} cannot be used (${cause}). Check --redis.`);
  }

  let isUp = true;
  const check = (): void => {
    if (isUp !== areReady()) onChange((isUp = !isUp));
  };
  for (const client of clients) client.on("reconnecting", check).on("ready", check);
  return { presence, driver };
}
