import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { Refusal } from "../base/refusal.ts";
import { quoted } from "../base/words.ts";
import type { Reach } from "../table/protocol.ts";

/** Who is let in. By default, this machine alone. */
export interface Exposure {
  readonly lan?: boolean;
  /** The address of a proxy in front of the server. */
  readonly publicOrigin?: string;
}

export function listeningAddress({ lan }: Exposure): string {
  return lan ? "0.0.0.0" : "127.0.0.1";
}

export function parsePublicOrigin(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  const wanted = "an address with no path, as in https://dice.example.org";
  throw new Refusal("bad-input", `The public address must be ${wanted}, not ${quoted(typed)}.`);
}

/** Home networks come before those of containers and tunnels. */
function lanAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const rank = (address: string): number =>
    ["10.", "192.168."].findIndex((start) => address.startsWith(start));
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => address)
    .sort((a, b) => rank(b) - rank(a));
}

export function reachOf(
  { lan, publicOrigin }: Exposure,
  port: number,
  interfaces = networkInterfaces,
): Reach {
  const nearby = lan ? lanAddresses(interfaces()).map((address) => `http://${address}:${port}`) : [];
  if (publicOrigin) return { kind: "public", origins: [publicOrigin, ...nearby] };
  return { kind: nearby.length > 0 ? "lan" : "loopback", origins: nearby };
}

/** A name that is not ours may be a stranger's page, rebound to this address. A bare address cannot be. */
export function isOurHost({ lan, publicOrigin }: Exposure, host: string): boolean {
  const name = host.toLowerCase().replace(/:\d+$/, "");
  if (["localhost", "127.0.0.1", "[::1]"].includes(name)) return true;
  if (publicOrigin && name === new URL(publicOrigin).hostname) return true;
  if (!lan) return false;
  const machine = hostname().toLowerCase();
  return isIP(name.replace(/^\[|\]$/g, "")) !== 0 || name === machine || name === `${machine}.local`;
}
