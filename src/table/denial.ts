import type { RefusalCode } from "../base/refusal.ts";
import type { FailureCode } from "./protocol.ts";

type DenialCode = Exclude<FailureCode, RefusalCode>;

/** Turned down for a reason that the table knows and no game does. Nothing has changed. */
export class Denial extends Error {
  override readonly name = "Denial";
  readonly code: DenialCode;

  constructor(code: DenialCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function stale(what: string): Denial {
  return new Denial("stale", `That came too late: ${what}.`);
}
