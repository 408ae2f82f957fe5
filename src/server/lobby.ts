import { Refusal } from "../base/refusal.ts";
import { figure } from "../base/words.ts";
import type { Random } from "../dice/random.ts";
import { gameById } from "../games/registry.ts";
import { newTable } from "../table/commands/managing.ts";
import { seatDevice } from "../table/commands/seats.ts";
import { Denial } from "../table/denial.ts";
import type { ExportedTable } from "../table/log/export.ts";
import type { Grant, NewTable, TableId } from "../table/protocol.ts";
import type { Table } from "../table/table.ts";
import { Counter } from "./counter.ts";
import { frameOf } from "./devices.ts";
import { hashKey, newKey } from "./keys.ts";
import { type House, Room, worldOf } from "./room.ts";
import type { Row } from "./rows.ts";
import type { Shelved } from "./shelf.ts";
import type { Store } from "./store.ts";
import { Thread } from "./thread.ts";

export const MAX_TABLES = 5_000;
/** Tables that nobody follows stay in memory up to this many. */
const MAX_IDLE_ROOMS = 100;
const PING_MS = 15_000;
const RESTORE_MS = 300_000;

export interface Restored {
  readonly table: ExportedTable;
  readonly open: Table["open"];
  readonly rows: readonly Row[];
}

/** Every table of a server. */
export class Lobby implements House {
  readonly store: Store;
  readonly counter: Counter;
  readonly random: Random;
  #shelf: readonly Shelved[];
  readonly #rooms = new Map<TableId, Room>();
  readonly #restorer: Thread<Uint8Array, Restored>;
  #restoring = false;
  readonly #pinging: NodeJS.Timeout;

  constructor(store: Store, shelf: readonly Shelved[], threads: URL, random: Random) {
    this.store = store;
    this.random = random;
    this.#shelf = shelf;
    this.counter = new Counter(threads);
    this.#restorer = new Thread(new URL("restore.thread.js", threads));
    const ping = frameOf({ kind: "ping" });
    this.#pinging = setInterval(() => {
      for (const room of this.#rooms.values()) for (const device of room.devices) device.send(ping);
    }, PING_MS);
    for (const id of store.leftovers()) this.#sweep(id);
  }

  get shelf(): readonly Shelved[] {
    return this.#shelf;
  }

  /** Swaps the games while serving. */
  reshelve(shelf: readonly Shelved[]): void {
    this.#shelf = shelf;
    for (const room of this.#rooms.values()) {
      const shelved = this.#shelved(room.table);
      if (shelved !== room.shelved) room.play(shelved);
    }
  }

  /** Do not keep it across an `await`: a room that nobody follows may be put away. */
  room(id: TableId): Room {
    const known = this.#rooms.get(id);
    if (known) return known;
    const table = /^[\w-]+$/.test(id) ? this.store.load(id) : undefined;
    if (!table) throw new Denial("not-found", "There is no such table here.");
    const idle = [...this.#rooms.values()].filter(({ devices }) => devices.size === 0);
    for (const oldest of idle.slice(0, -MAX_IDLE_ROOMS)) this.#rooms.delete(oldest.table.id);
    const room = new Room(table, this);
    room.play(this.#shelved(table));
    this.#rooms.set(id, room);
    return room;
  }

  create(wanted: NewTable): Grant {
    this.#needRoom();
    const game = gameById(
      wanted.game,
      this.#shelf.map((shelved) => shelved.game),
    );
    const key = newKey();
    const { table, events } = newTable(worldOf(this, "", game), game, wanted, hashKey(key));
    this.store.save(table, events);
    return { table: table.id, seat: table.seats[0].id, key };
  }

  /** Seats one more device as a table's GM. */
  seatGm(id: TableId, keep: boolean, say: string): Grant {
    const room = this.room(id);
    const [seat, key] = [room.table.seats[0].id, newKey()];
    room.change(undefined, (draft) => seatDevice(draft, seat, hashKey(key), keep, say));
    return { table: id, seat, key };
  }

  /** Makes a new table from an export, which is read off the main thread. */
  async restore(bytes: Uint8Array): Promise<Grant> {
    this.#needRoom();
    if (this.#restoring)
      throw new Denial("too-fast", "Another table is being restored: try again in a moment.");
    this.#restoring = true;
    const id = newKey();
    try {
      const { table, open, rows } = await this.#restorer
        .ask(bytes, RESTORE_MS)
        .finally(() => this.#restorer.stop());
      const seats = table.seats.map((seat) => ({ ...seat, keys: [] })) as unknown as Table["seats"];
      await this.store.saveLog(
        { ...table, id, seats, open, keys: { invite: newKey(), watch: newKey() } },
        rows,
      );
    } catch (error) {
      this.#sweep(id);
      throw error;
    } finally {
      this.#restoring = false;
    }
    return this.seatGm(
      id,
      false,
      "The table was restored from an export. Each player needs a new link to their seat.",
    );
  }

  delete(id: TableId): void {
    this.store.delete(id);
    this.#rooms.get(id)?.close("The GM has deleted this table.");
    this.#rooms.delete(id);
    this.#sweep(id);
  }

  close(): void {
    clearInterval(this.#pinging);
    for (const room of this.#rooms.values()) room.close();
    this.counter.stop();
    this.#restorer.stop();
    this.store.close();
  }

  #shelved(table: Table): Shelved | undefined {
    return this.#shelf.find(({ game }) => game.id === table.game);
  }

  #needRoom(): void {
    if (this.store.countTables() < MAX_TABLES) return;
    throw new Refusal("blocked", `This server holds ${figure(MAX_TABLES)} tables at most: delete one first.`);
  }

  /** What cannot be cleared away now is cleared at the next start. */
  #sweep(id: TableId): void {
    this.store.sweep(id).catch(() => undefined);
  }
}
