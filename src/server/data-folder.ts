// Opens the database of a data folder, or says in a sentence why not. What it refuses, it leaves as it is.
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import Database from "libsql";
import { Refusal } from "../base/refusal.ts";

export const DATA_FORMAT = 1;
export const DATABASE_FILE = "tables.db";

const SCHEMA = `
  BEGIN;
  CREATE TABLE tables (id TEXT PRIMARY KEY, summary TEXT NOT NULL, state TEXT NOT NULL);
  CREATE TABLE events (
    table_id TEXT NOT NULL, seq INTEGER NOT NULL, entry INTEGER NOT NULL, private INTEGER NOT NULL,
    body TEXT NOT NULL, UNIQUE (table_id, seq)
  );
  CREATE INDEX events_by_entry ON events (table_id, entry, private);
  CREATE TABLE answers (
    table_id TEXT NOT NULL, seat TEXT NOT NULL, command TEXT NOT NULL, body TEXT NOT NULL,
    UNIQUE (table_id, seat, command)
  );
  CREATE TABLE leftovers (table_id TEXT PRIMARY KEY);
  PRAGMA user_version = ${DATA_FORMAT};
  COMMIT;`;

export function defaultDataFolder({
  platform,
  env,
}: Pick<NodeJS.Process, "platform" | "env"> = process): string {
  if (platform === "win32") return join(env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), "pushroll");
  if (platform === "darwin") return join(homedir(), "Library", "Application Support", "pushroll");
  return join(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "pushroll");
}

function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code || message;
}

function damaged(file: string, cause: string): Refusal {
  const fault = `The database ${file} is damaged (${cause.replace(/\s+/g, " ").slice(0, 120)})`;
  return new Refusal(
    "bad-input",
    `${fault} and was left as it is: restore a backup, or give another --data.`,
  );
}

function checkFormat(file: string, format: number): void {
  if (format <= DATA_FORMAT) return;
  const fault = `${file} is in format ${format}, from a newer pushroll, and was left as it is`;
  throw new Refusal("bad-input", `${fault}: this one reads up to format ${DATA_FORMAT}.`);
}

function readOnly(file: string): Database.Database {
  return new Database(`${pathToFileURL(file).href}?mode=ro`);
}

/** Says whether the file holds our tables already. SQLite sees it only if its header is sound, and cannot write. */
function inspect(file: string): boolean {
  if (!existsSync(file)) return false;
  const header = Buffer.alloc(100);
  const handle = openSync(file, "r");
  const length = readSync(handle, header, 0, header.length, 0);
  closeSync(handle);
  if (length === 0) return false;
  if (header.toString("latin1", 0, 16) !== "SQLite format 3\0") throw damaged(file, "it is not SQLite");
  checkFormat(file, header.readInt32BE(60));
  const database = readOnly(file);
  const ask = (sql: string): unknown => Object.values(database.prepare(sql).all()[0] ?? {})[0];
  try {
    const format = Number(ask("PRAGMA user_version"));
    checkFormat(file, format);
    const verdict = String(ask("PRAGMA quick_check(1)"));
    if (verdict !== "ok") throw damaged(file, verdict);
    if (format < 1 && ask("SELECT count(*) FROM sqlite_schema") !== 0)
      throw damaged(file, "it is another program's");
    return format > 0;
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(file, (error as Error).message);
  } finally {
    database.close();
  }
}

/** The system lets go of this lock however the process ends. */
function lock(folder: string): () => void {
  const holder = new Database(join(folder, "lock"));
  try {
    holder.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    holder.close();
    if (causeOf(error) !== "SQLITE_BUSY") throw error;
    throw new Refusal("bad-input", `Another pushroll is using ${folder}: stop it, or give another --data.`);
  }
  return () => {
    holder.exec("ROLLBACK");
    holder.close();
  };
}

export function openDataFolder(path: string): { database: Database.Database; unlock(): void } {
  const folder = resolve(path);
  const file = join(folder, DATABASE_FILE);
  let unlock: (() => void) | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    if (existsSync(file)) accessSync(file, constants.W_OK);
    inspect(file);
    unlock = lock(folder);
    const database = new Database(file);
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST");
    if (database.prepare("SELECT 1 FROM sqlite_schema").all().length === 0) database.exec(SCHEMA);
    return { database, unlock };
  } catch (error) {
    unlock?.();
    if (error instanceof Refusal) throw error;
    const fault = `The data folder ${folder} cannot be written (${causeOf(error)})`;
    throw new Refusal("bad-input", `${fault}: give another with --data.`);
  }
}

/** Copies a data folder into a new one, whole and consistent, even while it is being served. */
export function backUp(from: string, to: string): void {
  const [source, copy] = [resolve(from, DATABASE_FILE), resolve(to, DATABASE_FILE)];
  if (existsSync(copy)) throw new Refusal("bad-input", `${copy} exists already: give a new folder.`);
  try {
    if (!inspect(source)) throw new Refusal("bad-input", `${resolve(from)} holds no tables to back up.`);
    mkdirSync(to, { recursive: true, mode: 0o700 });
    readOnly(source).prepare("VACUUM INTO ?").run([copy]);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("bad-input", `The backup could not be written to ${resolve(to)} (${causeOf(error)}).`);
  }
}
