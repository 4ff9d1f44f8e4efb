// Who sent a request, as far as the server believes it.
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { isIP, isIPv6 } from "node:net";

export interface Trust {
  /** A reverse proxy stands in front, and nobody else can reach the server. */
  readonly trustsProxy: boolean;
  /** It listens on loopback. */
  readonly isLocal: boolean;
  readonly isJoinedOrigin?: (origin: string) => boolean;
}

export interface Visitor {
  /** What limits count by. */
  readonly address: string;
  /** None unless it is a browser. */
  readonly origin: string | undefined;
  /** False for a page of another site. A joined process is not another site. */
  readonly isOwnOrigin: boolean;
}

/** Only the last entry is the proxy's own. Those before it are whatever the visitor sent. */
export function forwardedBy(
  headers: IncomingHttpHeaders,
  trustsProxy: boolean,
): (name: string) => string | undefined {
  return (name) => (trustsProxy ? headers[name]?.toString().split(",").at(-1)?.trim() : undefined);
}

export function visitorOf({ headers, socket }: IncomingMessage, trust: Trust): Visitor {
  const forwarded = forwardedBy(headers, trust.trustsProxy);
  const { origin } = headers;
  const hosts = [headers.host, forwarded("x-forwarded-host")];
  return {
    address: networkOf(forwarded("x-forwarded-for") ?? "") ?? networkOf(socket.remoteAddress ?? "") ?? "",
    origin,
    isOwnOrigin:
      origin === undefined ||
      hosts.some((host) => host && isOriginOf(origin, host, trust)) ||
      trust.isJoinedOrigin?.(origin) === true,
  };
}

/** An IPv4 address, or the /64 of an IPv6 one, since a household has all of that. Some proxies add a port. */
export function networkOf(text: string): string | undefined {
  const address = text.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2").replace(/%.*/s, "");
  if (!isIPv6(address)) return isIP(address) ? address : undefined;
  // A URL spells each address in one way, in hexadecimal alone.
  const [head = [], tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split("::")
    .map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  if (!groups.join(":").startsWith("0:0:0:0:0:ffff:")) return `${groups.slice(0, 4).join(":")}::/64`;
  const words = groups.slice(6).map((group) => Number.parseInt(group, 16));
  return words.flatMap((word) => [word >> 8, word & 255]).join(".");
}

function isOriginOf(origin: string, host: string, { trustsProxy, isLocal }: Trust): boolean {
  if (!/^https?:/.test(origin) || !URL.canParse(origin)) return false;
  const page = new URL(origin);
  const own = `${page.protocol}//${host}`;
  if (!URL.canParse(own) || new URL(own).host !== page.host) return false;
  // Any site can point its own name at this computer (DNS rebinding), and would then match the Host.
  return !isLocal || trustsProxy || /(?:^|\.)localhost$|^\[|^[\d.]+$/.test(page.hostname);
}
