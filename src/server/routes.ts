import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { ZodType } from "zod";
import { Refusal } from "../base/refusal.ts";
import { quoted } from "../base/words.ts";
import { envelope, wantedPass, wantedRecovery, wantedSeat, wantedTable } from "../table/commands/schema.ts";
import { issuePass, join, passHolder, seatDevice } from "../table/commands/seats.ts";
import { MAX_EXPORT_BYTES } from "../table/log/export.ts";
import { storyOf } from "../table/log/story.ts";
import { readAs } from "../table/parsing.ts";
import type { Reach } from "../table/protocol.ts";
import { summaryOf } from "../table/views/views.ts";
import { bodyOf, type Gate, jsonOf, seatOf } from "./gate.ts";
import { hashKey, newKey } from "./keys.ts";
import type { Lobby } from "./lobby.ts";
import { answer, mount } from "./mount.ts";
import type { Site, Visit } from "./site.ts";

export const PASS_MINUTES = 60;

function read<Body>(schema: ZodType<Body>, body: Buffer): Body {
  return readAs(schema, jsonOf(body), "The request");
}

export function serverRoutes(app: Site, lobby: Lobby, gate: Gate, closed: boolean, reach: () => Reach): void {
  answer(app, "GET /api/server", () => {
    const games = lobby.shelf.map(({ game: { id, title, summary, gm } }) => ({ id, title, summary, gm }));
    return { games, reach: reach(), closed };
  });

  answer(app, "POST /api/tables", (visit, body) => {
    gate.newTable(visit, closed);
    return lobby.create(read(wantedTable, body));
  });

  mount(app, "POST /api/tables/restore", async (visit) => {
    gate.host(visit);
    return visit.json(await lobby.restore(await bodyOf(visit, MAX_EXPORT_BYTES)));
  });

  answer(app, "GET /api/host/tables", (visit) => {
    gate.host(visit);
    return { tables: lobby.store.summaries() };
  });

  answer(app, "POST /api/host/tables/:table/gm", (visit, body) => {
    gate.host(visit);
    const { alone } = read(wantedRecovery, body);
    return lobby.seatGm(visit.req.param("table") ?? "", !alone, "By the host link.");
  });
}

export function seatRoutes(app: Site, gate: Gate): void {
  answer(app, "GET /api/tables/:table/invite", (visit) => summaryOf(gate.invited(visit).table));

  answer(app, "POST /api/tables/:table/seats", (visit, body) => {
    const [room, key] = [gate.invited(visit), newKey()];
    const seat = room.change(undefined, (draft) => join(draft, hashKey(key), read(wantedSeat, body).name));
    return { table: room.table.id, seat, key };
  });

  answer(app, "POST /api/tables/:table/seats/:seat/pass", (visit, body) => {
    const [[room, viewer], pass] = [gate.viewer(visit), newKey()];
    const until = new Date(Date.now() + PASS_MINUTES * 60_000).toISOString();
    const issued = { hash: hashKey(pass), until, keep: read(wantedPass, body).keep ?? false };
    room.change(seatOf(viewer), (draft) => issuePass(draft, visit.req.param("seat") ?? "", issued));
    return { pass, minutes: PASS_MINUTES };
  });

  answer(app, "POST /api/tables/:table/redeem", (visit) => {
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
  mount(app, "GET /api/tables/:table", (visit) =>
    gate.inTurn(visit, 1, (room, viewer) =>
      visit.body(room.view(viewer), 200, { "Content-Type": "application/json" }),
    ),
  );

  mount(app, "GET /api/tables/:table/stream", (visit) =>
    gate.inTurn(visit, 1, (room, viewer) => {
      const { incoming, outgoing } = visit.env;
      if (incoming.method === "HEAD" || outgoing.destroyed) return visit.body(null);
      room.connect(viewer, outgoing);
      return RESPONSE_ALREADY_SENT;
    }),
  );

  answer(app, "POST /api/tables/:table/commands", (visit, body) =>
    gate.inTurn(visit, 1 + Math.floor(body.length / 1000), (room, viewer) =>
      room.command(seatOf(viewer), read(envelope, body)),
    ),
  );

  answer(app, "GET /api/tables/:table/log", (visit) =>
    gate.inTurn(visit, 1, (room, { audience }) => {
      const { entries, more } = room.page(audience, entryBefore(visit));
      const items = entries.flatMap((entry) => storyOf(entry, audience) ?? []).reverse();
      return { items, more };
    }),
  );

  answer(app, "DELETE /api/tables/:table", (visit) => {
    lobby.delete(gate.gm(visit, "delete the table").table.id);
    return {};
  });
}
