import type { Routes } from "../table/protocol.ts";
import { bodyOf, MAX_BODY_BYTES } from "./gate.ts";
import type { Site, Visit } from "./site.ts";

type Eventually<Value> = Value | Promise<Value>;

/** Mounts a route by its name in the protocol, so that the two cannot drift apart. */
export function mount(app: Site, route: keyof Routes, respond: (visit: Visit) => Eventually<Response>): void {
  const [method = "", path = ""] = route.split(" ");
  app.on(method, path, respond);
}

/** A route that answers in JSON. Its body comes first, so that a key is checked when the request acts. */
export function answer<Route extends keyof Routes>(
  app: Site,
  route: Route,
  handle: (visit: Visit, body: Buffer) => Eventually<Routes[Route]["answer"]>,
): void {
  mount(app, route, async (visit) => {
    const body = route.startsWith("POST") ? await bodyOf(visit, MAX_BODY_BYTES) : Buffer.alloc(0);
    return visit.json((await handle(visit, body)) as object);
  });
}
