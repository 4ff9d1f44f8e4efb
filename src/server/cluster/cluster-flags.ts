export interface RedisAddress {
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username: string;
  readonly password: string;
  readonly tls?: { readonly servername?: string };
}

export interface ClusterOptions {
  readonly redis: RedisAddress;
  /** Where players reach this process: HOST:PORT[/PATH]. */
  readonly publicAddress: string;
}

/** No more than a page's policy can name, which leaves out IPv6 addresses. */
export const PUBLIC_ADDRESS = /^[a-z\d-]+(?:\.[a-z\d-]+)*:[1-9]\d*(?:\/[\w-][\w.-]*)*$/i;
const REDIS_PORT = 6379;

/** Nothing, for a process that stands alone. */
export function readClusterFlags(redis?: string, address?: string): ClusterOptions | undefined {
  if (redis === undefined && address === undefined) return undefined;
  if (redis === undefined) throw new Error("--public-address goes only with --redis.");
  const redisAddress = readRedisUrl(redis);
  // The text is not quoted, since it may hold a password.
  if (!redisAddress) throw new Error("--redis needs a URL such as redis://127.0.0.1:6379.");
  if (address === undefined)
    throw new Error("--redis needs --public-address, where players reach this process.");
  const publicAddress = address.replace(/\/$/, "");
  if (!PUBLIC_ADDRESS.test(publicAddress) || !URL.canParse(`http://${publicAddress}`))
    throw new Error("--public-address needs HOST:PORT or HOST:PORT/PATH. HOST is a name or an IPv4 address.");
  return { redis: redisAddress, publicAddress };
}

function readRedisUrl(text: string): RedisAddress | undefined {
  try {
    const { protocol, hostname, port, pathname, username, password } = new URL(text);
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d*$/.test(pathname)) return undefined;
    const isName = /^[a-z]/i.test(hostname);
    return {
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port || REDIS_PORT),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username),
      password: decodeURIComponent(password),
      ...(protocol === "rediss:" && { tls: isName ? { servername: hostname } : {} }),
    };
  } catch {
    return undefined;
  }
}
