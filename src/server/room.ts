import type { ServerResponse } from "node:http";
import { Refusal } from "../base/refusal.ts";
import type { Random } from "../dice/random.ts";
import type { Game } from "../engine/game.ts";
import { decide } from "../table/commands/decide.ts";
import { reconcile } from "../table/commands/managing.ts";
import { Denial } from "../table/denial.ts";
import { Draft, type World } from "../table/draft.ts";
import type { Entry } from "../table/log/events.ts";
import type { Audience } from "../table/log/story.ts";
import type { Answer, EntryId, Envelope, TableId } from "../table/protocol.ts";
import type { Table, TableSeat } from "../table/table.ts";
import type { Counter } from "./counter.ts";
import { Device, frame, type Viewer, viewerAt } from "./devices.ts";
import { Feed, type Sources } from "./feed.ts";
import { newKey } from "./keys.ts";
import { OddsBoard } from "./odds-board.ts";
import type { Shelved } from "./shelf.ts";
import type { Answered, Store } from "./store.ts";

export const PAGE_SIZE = 30;
/** For one seat, or for the TV link. One more takes the place of the oldest. */
export const MAX_STREAMS = 8;

/** What the rooms of a server share. */
export interface House {
  readonly store: Store;
  readonly counter: Counter;
  readonly random: Random;
}

export function worldOf({ store, random }: House, table: TableId, game: Game | undefined): World {
  const now = new Date().toISOString();
  return {
    game,
    now,
    random,
    newKey,
    entry: (id) => store.entry(table, id),
    latest: () => store.latest(table),
  };
}

/** A table in memory, with the devices that follow it. Nothing here waits, so commands never interleave. */
export class Room {
  table: Table;
  shelved: Shelved | undefined;
  readonly devices = new Set<Device>();
  readonly #house: House;
  readonly #odds: OddsBoard;
  readonly #feeds = new Map<Audience, Feed>();

  constructor(table: Table, house: House) {
    this.table = table;
    this.#house = house;
    this.#odds = new OddsBoard(house.counter, () => this.#broadcast());
  }

  /** Takes up the table's game as it is now, or its absence. */
  play(shelved: Shelved | undefined): void {
    this.shelved = shelved;
    try {
      this.change(undefined, reconcile);
    } catch (error) {
      // A table can be read even if its rule is broken, or nothing can be saved. The next command settles what is left.
      if (!(error instanceof Denial || error instanceof Refusal)) throw error;
    }
    this.#publish();
  }

  /** Decides, saves, and only then tells the devices. */
  change<Result>(
    actor: TableSeat | undefined,
    act: (draft: Draft) => Result,
    answered?: (result: Result) => Answered,
  ): Result {
    const draft = new Draft(this.table, worldOf(this.#house, this.table.id, this.shelved?.game), actor);
    const result = act(draft);
    if (draft.table === this.table && !answered) return result;
    this.#house.store.save(draft.table, draft.events, answered?.(result));
    const rekeyed = draft.table.seats !== this.table.seats || draft.table.keys !== this.table.keys;
    this.table = draft.table;
    if (rekeyed) this.#dismissStrangers();
    this.#publish([...draft.entries.values()]);
    return result;
  }

  command(seat: TableSeat, { id, command }: Envelope): Answer {
    const act = (draft: Draft): Answer => ({ entries: decide(draft, command) });
    const first = this.#house.store.answer(this.table.id, seat.id, id);
    return first ?? this.change(seat, act, (answer) => ({ seat: seat.id, command: id, answer }));
  }

  /** The oldest first. */
  page(audience: Audience, before: EntryId = this.table.seq + 1): { entries: Entry[]; more: boolean } {
    const entries = this.#house.store.page(this.table.id, audience, "before", before, PAGE_SIZE + 1);
    return { entries: entries.slice(-PAGE_SIZE), more: entries.length > PAGE_SIZE };
  }

  /** A `View` as JSON. */
  view({ seat, audience }: Viewer): string {
    const { entries, more } = this.page(audience);
    const oldest = entries[0]?.[0]?.entry ?? 0;
    const stillOpen = Object.values(this.table.open).filter(([first]) => first && first.entry < oldest);
    const me = { role: seat?.role ?? "watcher", seat: seat?.id };
    return this.#feedFor(audience).view([...stillOpen, ...entries], {
      me,
      olderThan: more ? oldest : undefined,
    });
  }

  connect(viewer: Viewer, response: ServerResponse): void {
    const view = this.view(viewer);
    const theirs = [...this.devices].filter((device) => device.viewer.seat?.id === viewer.seat?.id);
    for (const oldest of theirs.slice(0, 1 - MAX_STREAMS)) {
      this.devices.delete(oldest);
      oldest.cut();
    }
    const device = new Device(viewer, response);
    device.send(frame(`{"kind":"view","view":${view}}`));
    this.devices.add(device);
    response.on("close", () => this.devices.delete(device) && this.#publish());
    this.#publish();
  }

  /** With a reason, the devices are told not to come back. */
  close(reason?: string): void {
    for (const device of this.devices) reason ? device.dismiss(reason) : device.cut();
    this.devices.clear();
    this.#publish();
  }

  #dismissStrangers(): void {
    for (const device of this.devices) {
      const { keyHash, seat } = device.viewer;
      if (viewerAt(this.table, keyHash)) continue;
      const moved = this.table.seats.some(({ id }) => id === seat?.id);
      const seatless = moved ? "This seat has moved to another device." : "The GM has removed this seat.";
      device.dismiss(seat ? seatless : "The GM has renewed this table's links.");
      this.devices.delete(device);
    }
  }

  /** A feed lasts until a broadcast finds that nobody follows it. */
  #feedFor(audience: Audience): Feed {
    const known = this.#feeds.get(audience);
    if (known) return known;
    const feed = new Feed(audience);
    feed.update(this.#sources());
    this.#feeds.set(audience, feed);
    return feed;
  }

  #sources(): Sources {
    const online = new Set([...this.devices].map(({ viewer }) => viewer.seat?.id));
    return { table: this.table, game: this.shelved?.game, online, oddsOf: (check) => this.#odds.of(check) };
  }

  #publish(entries?: readonly Entry[]): void {
    this.#odds.follow(this.table, this.devices.size > 0 ? this.shelved : undefined);
    this.#broadcast(entries);
  }

  #broadcast(entries?: readonly Entry[]): void {
    const sources = this.#sources();
    const [first] = this.#feeds.values();
    for (const [audience, feed] of this.#feeds) {
      const devices = [...this.devices].filter(({ viewer }) => viewer.audience === audience);
      if (devices.length === 0) this.#feeds.delete(audience);
      const update = devices.length > 0 && feed.update(sources, entries, first);
      const framed = update && frame(`{"kind":"update","update":${update}}`);
      if (framed) for (const device of devices) device.send(framed);
    }
  }
}
