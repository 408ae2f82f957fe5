import { openEntries, parseExport } from "../table/log/export.ts";
import type { Restored } from "./lobby.ts";
import { rowOf } from "./rows.ts";
import { answerWith } from "./thread.ts";

answerWith((bytes: Uint8Array): Restored => {
  const { table, events } = parseExport(new TextDecoder().decode(bytes));
  return { table, open: openEntries(events), rows: events.map(rowOf) };
});
