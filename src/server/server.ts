import { webcrypto } from "node:crypto";
import { type Random, secureRandom } from "../dice/random.ts";
import type { Reach } from "../table/protocol.ts";
import { downloadRoutes } from "./downloads.ts";
import { Gate } from "./gate.ts";
import { newKey } from "./keys.ts";
import { type Listening, listen } from "./listen.ts";
import { Lobby } from "./lobby.ts";
import { Pace, RATES, type Rates } from "./pace.ts";
import { servePages } from "./pages.ts";
import { type Exposure, reachOf } from "./reach.ts";
import { playRoutes, seatRoutes, serverRoutes } from "./routes.ts";
import type { Shelved } from "./shelf.ts";
import { site } from "./site.ts";
import { Store } from "./store.ts";

export interface ServerOptions extends Exposure {
  readonly port: number;
  readonly data: string;
  readonly shelf: readonly Shelved[];
  /** The built package's `dist/`, which holds the pages and the threads. */
  readonly built: URL;
  /** A new one is made if this is left out. It is never stored. */
  readonly hostKey?: string;
  /** Only the host makes tables. */
  readonly closed?: boolean;
  readonly rates?: Rates;
  /** In place of the system's secure source. */
  readonly random?: Random;
  /** Files that take the place of the lab's own. */
  labFiles?(): ReadonlyMap<string, string>;
  report?(error: Error): void;
}

export interface Server extends Listening {
  readonly hostKey: string;
  readonly lobby: Lobby;
  reach(): Reach;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { built, hostKey = newKey(), closed = false, random = secureRandom(webcrypto) } = options;
  const app = site(options, options.report);
  const lobby = new Lobby(new Store(options.data), options.shelf, new URL("cli/", built), random);
  try {
    const gate = new Gate(lobby, new Pace(options.rates ?? RATES), hostKey);
    const reach = (): Reach => reachOf(options, listening.port);
    serverRoutes(app, lobby, gate, closed, reach);
    seatRoutes(app, gate);
    playRoutes(app, lobby, gate);
    downloadRoutes(app, lobby.store, gate);
    servePages(app, "/lab/", new URL("web/lab/", built), options.labFiles);
    servePages(app, "/", new URL("web/table/", built));
    const listening = await listen(app, options);
    let closing: Promise<void> | undefined;
    const close = (): Promise<void> => {
      closing ??= listening.close().then(() => lobby.close());
      return closing;
    };
    return { ...listening, hostKey, lobby, reach, close };
  } catch (error) {
    lobby.close();
    throw error;
  }
}
