import { setImmediate as breathe } from "node:timers/promises";
import type Database from "libsql";
import { Denial } from "../table/denial.ts";
import { entriesOf } from "../table/log/entries.ts";
import type { Entry, TableEvent } from "../table/log/events.ts";
import type { Audience } from "../table/log/story.ts";
import type { Answer, EntryId, SeatId, TableId, TableSummary } from "../table/protocol.ts";
import type { Table } from "../table/table.ts";
import { summaryOf } from "../table/views/views.ts";
import { openDataFolder } from "./data-folder.ts";
import { BATCH, type Row, rowOf } from "./rows.ts";

/** The driver aborts the process on a boolean, and reads a missing value as NULL. */
type Bound = readonly (string | number)[];

export interface Answered {
  readonly seat: SeatId;
  readonly command: string;
  readonly answer: Answer;
}

/** All the SQL. Whatever a method has returned from is on the disk. */
export class Store {
  readonly database: Database.Database;
  readonly #unlock: () => void;
  readonly #statements = new Map<string, Database.Statement<unknown[]>>();
  #closed = false;

  constructor(folder: string) {
    ({ database: this.database, unlock: this.#unlock } = openDataFolder(folder));
  }

  close(): void {
    this.#closed = true;
    try {
      this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // The write-ahead log stays, and the next start reads it.
    }
    this.database.close();
    this.#unlock();
  }

  countTables(): number {
    return Number(this.#column("SELECT count(*) FROM tables", [])[0]);
  }

  summaries(): TableSummary[] {
    const summaries = this.#parsed<TableSummary>("SELECT summary FROM tables", []);
    return summaries.sort((a, b) => b.lastPlayed.localeCompare(a.lastPlayed));
  }

  load(id: TableId): Table | undefined {
    const [saved] = this.#parsed<Omit<Table, "open"> & { open: EntryId[] }>(
      "SELECT state FROM tables WHERE id = ?",
      [id],
    );
    return (
      saved && {
        ...saved,
        open: Object.fromEntries(saved.open.map((entry) => [entry, this.entry(id, entry)])),
      }
    );
  }

  entry(table: TableId, entry: EntryId): Entry {
    return this.#entries(table, entry, entry, 1)[0] ?? [];
  }

  latest(table: TableId): TableEvent[] {
    return this.#parsed("SELECT body FROM events WHERE table_id = ? ORDER BY seq DESC LIMIT 500", [table]);
  }

  /** Up to `count` entries next to one, which is not among them. The oldest comes first either way. */
  page(table: TableId, audience: Audience, side: "before" | "after", entry: EntryId, count: number): Entry[] {
    const secrecy = audience === "gm" ? 1 : 0;
    const beyond = side === "before" ? "entry < ? ORDER BY entry DESC" : "entry > ? ORDER BY entry";
    const sql = `SELECT DISTINCT entry FROM events WHERE table_id = ? AND private <= ? AND ${beyond} LIMIT ?`;
    const ids = this.#column(sql, [table, secrecy, entry, count]) as number[];
    return ids.length > 0 ? this.#entries(table, Math.min(...ids), Math.max(...ids), secrecy) : [];
  }

  /** Events as they are stored, from one `seq` to another. */
  bodies(table: TableId, from: number, to: number): string[] {
    const sql = "SELECT body FROM events WHERE table_id = ? AND seq BETWEEN ? AND ? ORDER BY seq";
    return this.#column(sql, [table, from, to]) as string[];
  }

  answer(table: TableId, seat: SeatId, command: string): Answer | undefined {
    const sql = "SELECT body FROM answers WHERE table_id = ? AND seat = ? AND command = ?";
    return this.#parsed<Answer>(sql, [table, seat, command])[0];
  }

  /** Saves a table, the events that led to it and the answer to their command: all of them, or none. */
  save(table: Table, events: readonly TableEvent[], answered?: Answered): void {
    this.#transact(() => {
      this.#append(table.id, events.map(rowOf));
      this.#put(table);
      if (!answered) return;
      const { seat, command, answer } = answered;
      this.#run("INSERT INTO answers VALUES (?, ?, ?, ?)", [table.id, seat, command, JSON.stringify(answer)]);
    });
  }

  /** Writes a long log a little at a time. The table appears only once all of it is there. */
  async saveLog(table: Table, rows: readonly Row[]): Promise<void> {
    this.#transact(() => this.#run("INSERT INTO leftovers VALUES (?)", [table.id]));
    for (let from = 0; from < rows.length; from += BATCH) {
      this.#transact(() => this.#append(table.id, rows.slice(from, from + BATCH)));
      await breathe();
    }
    this.#transact(() => {
      this.#put(table);
      this.#run("DELETE FROM leftovers WHERE table_id = ?", [table.id]);
    });
  }

  /** The table is gone at once. Its log is left for `sweep`. */
  delete(id: TableId): void {
    this.#transact(() => {
      this.#run("DELETE FROM tables WHERE id = ?", [id]);
      this.#run("INSERT INTO leftovers VALUES (?)", [id]);
    });
  }

  leftovers(): TableId[] {
    return this.#column("SELECT table_id FROM leftovers", []) as TableId[];
  }

  /** Clears away what belongs to no table, a little at a time. */
  async sweep(id: TableId): Promise<void> {
    for (const from of ["events", "answers"]) {
      const sql = `DELETE FROM ${from} WHERE rowid IN (SELECT rowid FROM ${from} WHERE table_id = ? LIMIT ?)`;
      while (this.#transact(() => this.#run(sql, [id, BATCH])) > 0) await breathe();
    }
    this.#transact(() => this.#run("DELETE FROM leftovers WHERE table_id = ?", [id]));
  }

  #put(table: Table): void {
    const state = JSON.stringify({ ...table, open: Object.keys(table.open).map(Number) });
    const sql = `INSERT INTO tables VALUES (?, ?, ?)
      ON CONFLICT DO UPDATE SET summary = excluded.summary, state = excluded.state`;
    this.#run(sql, [table.id, JSON.stringify(summaryOf(table)), state]);
  }

  #append(table: TableId, rows: readonly Row[]): void {
    for (const row of rows) this.#run("INSERT INTO events VALUES (?, ?, ?, ?, ?)", [table, ...row]);
  }

  #entries(table: TableId, from: EntryId, to: EntryId, secrecy: number): Entry[] {
    const sql = `SELECT body FROM events INDEXED BY events_by_entry
      WHERE table_id = ? AND entry BETWEEN ? AND ? AND private <= ? ORDER BY seq`;
    return entriesOf(this.#parsed<TableEvent>(sql, [table, from, to, secrecy]));
  }

  #transact<Result>(write: () => Result): Result {
    return this.#guarded("That could not be saved, so it did not happen", () => {
      try {
        this.database.exec("BEGIN IMMEDIATE");
        const result = write();
        this.database.exec("COMMIT");
        return result;
      } finally {
        if (this.database.inTransaction) this.database.exec("ROLLBACK");
      }
    });
  }

  #run(sql: string, bound: Bound): number {
    return this.#statement(sql).run(bound).changes;
  }

  #column(sql: string, bound: Bound): unknown[] {
    return this.#guarded("That could not be read", () =>
      this.#statement(sql)
        .all(bound)
        .map((row) => Object.values(row as object)[0]),
    );
  }

  #parsed<Value>(sql: string, bound: Bound): Value[] {
    const texts = this.#column(sql, bound) as string[];
    return this.#guarded("That could not be read", () => texts.map((text) => JSON.parse(text)));
  }

  #statement(sql: string): Database.Statement<unknown[]> {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #guarded<Result>(failure: string, use: () => Result): Result {
    if (this.#closed) throw new Denial("unavailable", `${failure}: the server is stopping.`);
    try {
      return use();
    } catch (error) {
      // A statement that has failed is not fit to be used again.
      this.#statements.clear();
      const { code, message } = error as NodeJS.ErrnoException;
      const cause =
        code === "SQLITE_FULL"
          ? "the server's disk is full"
          : `the server's storage failed (${code || message})`;
      throw new Denial("unavailable", `${failure}: ${cause}.`);
    }
  }
}
