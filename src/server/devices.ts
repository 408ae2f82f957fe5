import type { ServerResponse } from "node:http";
import type { Audience } from "../table/log/story.ts";
import type { Message } from "../table/protocol.ts";
import type { Table, TableSeat } from "../table/table.ts";
import { hashKey } from "./keys.ts";

/** Whom a key stands for at a table. The TV has no seat. */
export interface Viewer {
  readonly keyHash: string;
  readonly seat: TableSeat | undefined;
  readonly audience: Audience;
}

export function viewerAt(table: Table, keyHash: string): Viewer | undefined {
  const seat = table.seats.find(({ keys }) => keys.includes(keyHash));
  if (!seat && keyHash !== hashKey(table.keys.watch)) return undefined;
  return { keyHash, seat, audience: seat?.role === "gm" ? "gm" : "players" };
}

/** A device that falls this far behind is cut off. It catches up by connecting again. */
const MAX_BACKLOG = 256 * 1024;

/** A message, given as JSON, as it goes down the line. */
export function frame(json: string): Buffer {
  return Buffer.from(`data: ${json}\n\n`);
}

export function frameOf(message: Message): Buffer {
  return frame(JSON.stringify(message));
}

/** One open stream of server-sent events. */
export class Device {
  readonly viewer: Viewer;
  readonly #response: ServerResponse;
  #largest = 0;

  constructor(viewer: Viewer, response: ServerResponse) {
    this.viewer = viewer;
    this.#response = response;
    // The last header keeps nginx from holding events back.
    response.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
  }

  send(framed: Buffer): void {
    if (this.#response.writableLength > MAX_BACKLOG + 2 * this.#largest) this.cut();
    else this.#response.write(framed);
    this.#largest = Math.max(this.#largest, framed.length);
  }

  /** Tells the device not to come back. */
  dismiss(reason: string): void {
    const { socket } = this.#response;
    this.#response.end(frameOf({ kind: "closed", reason }));
    socket?.setTimeout(5_000);
  }

  cut(): void {
    this.#response.destroy();
  }
}
