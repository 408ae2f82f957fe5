import { setImmediate as breathe } from "node:timers/promises";
import { stringify } from "yaml";
import type { Values } from "../base/data.ts";
import { FORMAT } from "../files/envelope.ts";
import { writeRulesFile, writeSheetFile } from "../files/new-files.ts";
import { CSV_HEADER, csvRows } from "../table/log/csv.ts";
import { EXPORT_TAIL, exportHead } from "../table/log/export.ts";
import type { Audience } from "../table/log/story.ts";
import { characterAt, noSuchCharacter, type Table } from "../table/table.ts";
import type { Gate } from "./gate.ts";
import { mount } from "./mount.ts";
import { DOWNLOAD_COST } from "./pace.ts";
import { BATCH } from "./rows.ts";
import type { Site, Visit } from "./site.ts";
import type { Store } from "./store.ts";

const TYPES = { csv: "text/csv", json: "application/json", yaml: "application/yaml" };

/** Pieces are made only as fast as they are read, and other tables play on between them. */
function download(visit: Visit, title: string, type: keyof typeof TYPES, pieces: Iterable<string>): Response {
  const plain = title.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const name = plain.match(/[a-z0-9]+/g)?.join("-") ?? "pushroll";
  const source = pieces[Symbol.iterator]();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      await breathe();
      try {
        const piece = source.next();
        if (piece.done) controller.close();
        else controller.enqueue(Buffer.from(piece.value));
      } catch {
        // The status has gone out. Only a broken line tells the browser that the file is not whole.
        visit.env.outgoing.destroy();
      }
    },
  });
  return visit.body(body, 200, {
    "Content-Type": `${TYPES[type]}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="${name}.${type}"`,
  });
}

function* csvOf(store: Store, { id }: Table, audience: Audience): Iterable<string> {
  yield CSV_HEADER;
  for (let after: number | undefined = 0; after !== undefined; ) {
    const entries = store.page(id, audience, "after", after, BATCH / 5);
    yield csvRows(entries, audience);
    after = entries.at(-1)?.[0]?.entry;
  }
}

/** The table as it stood when it was asked for, whatever is played meanwhile. */
function* exportOf(store: Store, table: Table): Iterable<string> {
  yield exportHead(table);
  for (let from = 1; from <= table.seq; from += BATCH) {
    const to = Math.min(from + BATCH - 1, table.seq);
    const bodies = store.bodies(table.id, from, to);
    if (bodies.length <= to - from) throw new Error("The table has been deleted meanwhile.");
    yield (from > 1 ? ",\n" : "") + bodies.join(",\n");
  }
  yield EXPORT_TAIL;
}

/** Without its game a file has no comments, and its fields keep the spelling that the table holds them in. */
function bareFile(game: string, rules: Values, sheet: Values = {}): string {
  return stringify({ format: FORMAT, game, "house-rules": rules, ...sheet });
}

export function downloadRoutes(app: Site, store: Store, gate: Gate): void {
  mount(app, "GET /api/tables/:table/log.csv", (visit) => {
    const [{ table }, { audience }] = gate.viewer(visit, DOWNLOAD_COST);
    return download(visit, `${table.name} log`, "csv", csvOf(store, table, audience));
  });

  mount(app, "GET /api/tables/:table/export.json", (visit) => {
    const { table } = gate.gm(visit, "export the whole table", DOWNLOAD_COST);
    return download(visit, table.name, "json", exportOf(store, table));
  });

  mount(app, "GET /api/tables/:table/rules.yaml", (visit) => {
    const [{ table, shelved }] = gate.viewer(visit);
    const { game, rules } = table;
    const text = shelved ? writeRulesFile(shelved.game, rules) : bareFile(game, rules);
    return download(visit, `${table.name} rules`, "yaml", [text]);
  });

  mount(app, "GET /api/tables/:table/characters/:character/sheet.yaml", (visit) => {
    const [{ table, shelved }, { audience }] = gate.viewer(visit);
    const { game, rules, houseRules } = table;
    const { sheet, backstage } = characterAt(table, visit.req.param("character") ?? "");
    if (backstage && audience !== "gm") throw noSuchCharacter();
    const text = shelved ? writeSheetFile(shelved.game, rules, [sheet]) : bareFile(game, houseRules, sheet);
    return download(visit, sheet.name, "yaml", [text]);
  });
}
