import { Refusal } from "../base/refusal.ts";
import { figure } from "../base/words.ts";
import { Denial } from "../table/denial.ts";
import { parseJson } from "../table/parsing.ts";
import type { TableSeat } from "../table/table.ts";
import { type Viewer, viewerAt } from "./devices.ts";
import { hashKey } from "./keys.ts";
import type { Lobby } from "./lobby.ts";
import { MS_PER_TOKEN, type Pace } from "./pace.ts";
import type { Room } from "./room.ts";
import type { Visit } from "./site.ts";

export const MAX_BODY_BYTES = 64_000;

export function bodyOf({ env: { incoming } }: Visit, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else reject(new Refusal("too-large", `A request like this holds ${figure(limit)} bytes at most.`));
    });
    incoming.on("end", () => resolve(Buffer.concat(chunks)));
    incoming.on("error", () => reject(new Refusal("bad-input", "The request was cut short.")));
  });
}

export function jsonOf(body: Buffer): unknown {
  return body.length === 0 ? {} : parseJson(body.toString(), "The request");
}

export function keyHashOf(visit: Visit): string {
  return hashKey(/^Bearer (.*)$/i.exec(visit.env.incoming.headers.authorization ?? "")?.[1] ?? "");
}

/** Lets a request in by its key, and at a bounded pace. Where it comes from grants nothing. */
export class Gate {
  readonly #lobby: Lobby;
  readonly #pace: Pace;
  readonly #hostHash: string;

  constructor(lobby: Lobby, pace: Pace, hostKey: string) {
    this.#lobby = lobby;
    this.#pace = pace;
    this.#hostHash = hashKey(hostKey);
  }

  stranger(visit: Visit): void {
    this.#pace.spend("stranger", visit.env.incoming.socket.remoteAddress ?? "");
  }

  isHost(visit: Visit): boolean {
    return keyHashOf(visit) === this.#hostHash;
  }

  host(visit: Visit): void {
    if (this.isHost(visit)) return;
    this.stranger(visit);
    throw new Denial("unknown-key", "That takes the host link, which the server prints each time it starts.");
  }

  /** The room that a request names, if `admits` finds something in it for the request's key. */
  enter<Found>(
    visit: Visit,
    admits: (room: Room, keyHash: string) => Found | undefined | false,
    refusal: string,
  ): [Room, Found] {
    try {
      const room = this.#lobby.room(visit.req.param("table") ?? "");
      const found = admits(room, keyHashOf(visit));
      if (found) return [room, found];
      throw new Denial("unknown-key", refusal);
    } catch (error) {
      this.stranger(visit);
      throw error;
    }
  }

  invited(visit: Visit): Room {
    const admits = ({ table }: Room, keyHash: string): boolean => keyHash === hashKey(table.keys.invite);
    const [room] = this.enter(visit, admits, "That invite is no longer good: ask the GM for a new one.");
    this.#pace.spend("seat", `${room.table.id}/invite`);
    return room;
  }

  viewer(visit: Visit, cost = 1): [Room, Viewer] {
    const admits = ({ table }: Room, keyHash: string): Viewer | undefined => viewerAt(table, keyHash);
    const [room, viewer] = this.enter(visit, admits, "This device has no seat at that table.");
    this.#pace.spend("seat", `${room.table.id}/${viewer.seat?.id}`, cost);
    this.#pace.spend("table", room.table.id, cost);
    return [room, viewer];
  }

  seated(visit: Visit, cost = 1): [Room, TableSeat] {
    const [room, { seat }] = this.viewer(visit, cost);
    if (!seat) throw new Denial("forbidden", "This link is for watching only.");
    return [room, seat];
  }

  gm(visit: Visit, deed: string, cost = 1): Room {
    const [room, { role }] = this.seated(visit, cost);
    if (role !== "gm") throw new Denial("forbidden", `Only the GM can ${deed}.`);
    return room;
  }

  /** Charges a table for the time that some work takes. */
  metered<Result>({ table }: Room, work: () => Result): Result {
    const began = performance.now();
    try {
      return work();
    } finally {
      this.#pace.charge("table", table.id, (performance.now() - began) / MS_PER_TOKEN);
    }
  }

  newTable(visit: Visit, closed: boolean): void {
    if (closed) this.host(visit);
    if (!this.isHost(visit)) this.#pace.spend("newTable", "");
  }
}
