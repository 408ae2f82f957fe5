import type { TableEvent } from "../table/log/events.ts";

/** An event as the database holds it. */
export type Row = readonly [seq: number, entry: number, secrecy: 0 | 1, body: string];

/** Long work on the main thread is done in runs of this many rows, so that other tables play on between them. */
export const BATCH = 200;

export function rowOf(event: TableEvent): Row {
  return [event.seq, event.entry, event.private ? 1 : 0, JSON.stringify(event)];
}
