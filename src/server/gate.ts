import { Refusal } from "../base/refusal.ts";
import { figure } from "../base/words.ts";
import { Denial } from "../table/denial.ts";
import { parseJson } from "../table/parsing.ts";
import type { TableSeat } from "../table/table.ts";
import { type Viewer, viewerAt } from "./devices.ts";
import { hashKey } from "./keys.ts";
import type { Lobby } from "./lobby.ts";
import type { Pace } from "./pace.ts";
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

export function seatOf({ seat }: Viewer): TableSeat {
  if (!seat) throw new Denial("forbidden", "This link is for watching only.");
  return seat;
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

  #identify(visit: Visit): [Room, Viewer] {
    return this.enter(
      visit,
      ({ table }, keyHash) => viewerAt(table, keyHash),
      "This device has no seat at that table.",
    );
  }

  viewer(visit: Visit, cost = 1): [Room, Viewer] {
    const [room, viewer] = this.#identify(visit);
    this.#pace.spend("seat", `${room.table.id}/${viewer.seat?.id}`, cost);
    this.#pace.spend("table", room.table.id, cost);
    return [room, viewer];
  }

  gm(visit: Visit, deed: string, cost = 1): Room {
    const [room, viewer] = this.viewer(visit, cost);
    const { role } = seatOf(viewer);
    if (role !== "gm") throw new Denial("forbidden", `Only the GM can ${deed}.`);
    return room;
  }

  /** Does a viewer's work in their table's turn. Their key is checked again then, since seats change. */
  inTurn<Result>(visit: Visit, cost: number, work: (room: Room, viewer: Viewer) => Result): Promise<Result> {
    const [{ table }] = this.viewer(visit, cost);
    return this.#pace.inTurn(table.id, () => work(...this.#identify(visit)));
  }

  newTable(visit: Visit, closed: boolean): void {
    if (closed) this.host(visit);
    if (!this.isHost(visit)) this.#pace.spend("newTable", "");
  }
}
