import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

export function isLoopback(address: string): boolean {
  return /^(?:localhost|::1|(?:::ffff:)?127\.[\d.]+)$/i.test(address);
}

export function pageAddress(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** Where other computers find a server that listens here. */
export function addressesToShare({ address, port }: AddressInfo, interfaces = networkInterfaces): string[] {
  if (isLoopback(address)) return [];
  if (address !== "0.0.0.0" && address !== "::") return [pageAddress(address, port)];
  return (
    Object.values(interfaces())
      .flatMap((each) => each ?? [])
      // A browser cannot open a link-local IPv6 address.
      .filter(
        (each) => !each.internal && (each.family === "IPv4" || (address === "::" && each.scopeid === 0)),
      )
      .sort((one, other) => one.family.localeCompare(other.family))
      .map((each) => pageAddress(each.address, port))
  );
}
