import { Recent } from "../base/recent.ts";
import { Denial } from "../table/denial.ts";

export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** A plain request costs 1. A body costs 1 more for each kilobyte, and a download `DOWNLOAD_COST`. */
export const RATES = {
  seat: { perSecond: 10, burst: 100 },
  table: { perSecond: 40, burst: 400 },
  /** Requests with no seat behind them, from one address. */
  stranger: { perSecond: 20, burst: 200 },
  /** Without the host's key, for the whole server. */
  newTable: { perSecond: 1 / 10, burst: 60 },
} satisfies Record<string, Rate>;

export type Rates = Record<keyof typeof RATES, Rate>;

export const DOWNLOAD_COST = 20;
/** A table also pays 1 for each so many milliseconds of the main thread, and so gets a fifth of it at most. */
export const MS_PER_TOKEN = 5;

/** A token bucket for each name. */
export class Pace {
  readonly #rates: Rates;
  readonly #buckets = new Recent<string, { tokens: number; at: number }>(50_000);

  constructor(rates: Rates) {
    this.#rates = rates;
  }

  /** Refuses while the bucket is empty. It may go into debt, so that one large request is never beyond reach. */
  spend(kind: keyof Rates, name: string, cost = 1): void {
    if (this.charge(kind, name, 0) < 1)
      throw new Denial("too-fast", "That is too many requests: try again in a moment.");
    this.charge(kind, name, cost);
  }

  /** Takes tokens, whether or not they are there, and gives what is left. */
  charge(kind: keyof Rates, name: string, cost: number): number {
    const { perSecond, burst } = this.#rates[kind];
    const now = performance.now();
    const bucket = this.#buckets.obtain(`${kind}/${name}`, () => ({ tokens: burst, at: now }));
    bucket.tokens = Math.min(burst, bucket.tokens + ((now - bucket.at) / 1000) * perSecond) - cost;
    bucket.at = now;
    return bucket.tokens;
  }
}
