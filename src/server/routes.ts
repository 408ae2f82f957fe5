import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { ZodType } from "zod";
import { Refusal } from "../base/refusal.ts";
import { quoted } from "../base/words.ts";
import { envelope, wantedPass, wantedRecovery, wantedSeat, wantedTable } from "../table/commands.ts";
import { MAX_EXPORT_BYTES } from "../table/export.ts";
import { readAs } from "../table/parsing.ts";
import type { Grant, LogPage, Pass, Reach, ServerInfo } from "../table/protocol.ts";
import { issuePass, join, passHolder, seatDevice } from "../table/seats.ts";
import { storyOf } from "../table/story.ts";
import { summaryOf } from "../table/views.ts";
import { bodyOf, type Gate, jsonOf, MAX_BODY_BYTES, seatOf } from "./gate.ts";
import { hashKey, newKey } from "./keys.ts";
import type { Lobby } from "./lobby.ts";
import type { Site, Visit } from "./site.ts";

export const PASS_MINUTES = 60;

function read<Body>(schema: ZodType<Body>, body: Buffer): Body {
  return readAs(schema, jsonOf(body), "The request");
}

/** The body comes first, so that the key is checked against the table as it stands when the request acts. */
function post(app: Site, path: string, handle: (visit: Visit, body: Buffer) => object): void {
  app.post(path, async (visit) => visit.json(await handle(visit, await bodyOf(visit, MAX_BODY_BYTES))));
}

export function serverRoutes(app: Site, lobby: Lobby, gate: Gate, closed: boolean, reach: () => Reach): void {
  app.get("/api/server", (visit) => {
    const games = lobby.shelf.map(({ game: { id, title, summary, gm } }) => ({ id, title, summary, gm }));
    return visit.json({ games, reach: reach(), closed } satisfies ServerInfo);
  });

  post(app, "/api/tables", (visit, body) => {
    gate.newTable(visit, closed);
    return lobby.create(read(wantedTable, body));
  });

  app.post("/api/tables/restore", async (visit) => {
    gate.host(visit);
    return visit.json(await lobby.restore(await bodyOf(visit, MAX_EXPORT_BYTES)));
  });

  app.get("/api/host/tables", (visit) => {
    gate.host(visit);
    return visit.json({ tables: lobby.store.summaries() });
  });

  post(app, "/api/host/tables/:table/gm", (visit, body) => {
    gate.host(visit);
    const { alone } = read(wantedRecovery, body);
    return lobby.seatGm(visit.req.param("table") ?? "", !alone, "By the host link.");
  });
}

export function seatRoutes(app: Site, gate: Gate): void {
  app.get("/api/tables/:table/invite", (visit) => visit.json(summaryOf(gate.invited(visit).table)));

  post(app, "/api/tables/:table/seats", (visit, body): Grant => {
    const [room, key] = [gate.invited(visit), newKey()];
    const seat = room.change(undefined, (draft) => join(draft, hashKey(key), read(wantedSeat, body).name));
    return { table: room.table.id, seat, key };
  });

  post(app, "/api/tables/:table/seats/:seat/pass", (visit, body): Pass => {
    const [[room, viewer], pass] = [gate.viewer(visit), newKey()];
    const until = new Date(Date.now() + PASS_MINUTES * 60_000).toISOString();
    const issued = { hash: hashKey(pass), until, keep: read(wantedPass, body).keep ?? false };
    room.change(seatOf(viewer), (draft) => issuePass(draft, visit.req.param("seat") ?? "", issued));
    return { pass, minutes: PASS_MINUTES };
  });

  post(app, "/api/tables/:table/redeem", (visit): Grant => {
    const [room, seat] = gate.enter(
      visit,
      ({ table }, passHash) => passHolder(table, passHash, new Date().toISOString()),
      "That link has been used, or is too old: ask for a new one.",
    );
    const key = newKey();
    room.change(undefined, (draft) => seatDevice(draft, seat.id, hashKey(key), seat.pass?.keep ?? false));
    return { table: room.table.id, seat: seat.id, key };
  });
}

function entryBefore(visit: Visit): number | undefined {
  const before = visit.req.query("before");
  if (before === undefined) return undefined;
  if (/^\d{1,15}$/.test(before)) return Number(before);
  throw new Refusal("bad-input", `"before" must be the id of an entry, not ${quoted(before)}.`);
}

export function playRoutes(app: Site, lobby: Lobby, gate: Gate): void {
  app.get("/api/tables/:table", (visit) =>
    gate.inTurn(visit, 1, (room, viewer) =>
      visit.body(room.view(viewer), 200, { "Content-Type": "application/json" }),
    ),
  );

  app.get("/api/tables/:table/stream", (visit) =>
    gate.inTurn(visit, 1, (room, viewer) => {
      const { incoming, outgoing } = visit.env;
      if (incoming.method === "HEAD" || outgoing.destroyed) return visit.body(null);
      room.connect(viewer, outgoing);
      return RESPONSE_ALREADY_SENT;
    }),
  );

  post(app, "/api/tables/:table/commands", (visit, body) =>
    gate.inTurn(visit, 1 + Math.floor(body.length / 1000), (room, viewer) =>
      room.command(seatOf(viewer), read(envelope, body)),
    ),
  );

  app.get("/api/tables/:table/log", (visit) =>
    gate.inTurn(visit, 1, (room, { audience }) => {
      const { entries, more } = room.page(audience, entryBefore(visit));
      const items = entries.flatMap((entry) => storyOf(entry, audience) ?? []).reverse();
      return visit.json({ items, more } satisfies LogPage);
    }),
  );

  app.delete("/api/tables/:table", (visit) => {
    lobby.delete(gate.gm(visit, "delete the table").table.id);
    return visit.json({});
  });
}
