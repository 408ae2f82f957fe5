import type { FailureCode } from "./protocol.ts";

/** Turned down for a reason that the table knows and no game does. Nothing has changed. */
export class Denial extends Error {
  override readonly name = "Denial";
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function stale(what: string): Denial {
  return new Denial("stale", `That came too late: ${what}.`);
}
