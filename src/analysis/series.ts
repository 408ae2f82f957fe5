import type { Values } from "../base/data.ts";
import type { Opening } from "../engine/run.ts";

export const GOALS = ["successes", "all"] as const;

/** What best play is best at. */
export interface Aim {
  /** The expected number of wins, or the chance of winning every time. */
  readonly goal: (typeof GOALS)[number];
  /** Where the price is narrative: what each of the game's story costs is worth, with a win worth 1. */
  readonly costs?: { readonly [cost: string]: number };
}

/** Points that come back between checks: an asset rises and a burden falls, as far as the sheet allows. */
export interface Regain {
  /** Its label. It may be left out where the sheet has only one. */
  readonly resource?: string;
  readonly amount: number;
  readonly every: number;
}

/** One character's checks, one after another, with the sheets carried over. */
export interface Series {
  readonly opening: Opening;
  readonly checks: number;
  /** Changes to the opening's set-up, taken in turn and then from the top again: `[{ dc: 12 }, { dc: 18 }]`. */
  readonly setups?: readonly Values[];
  readonly regain?: Regain;
}
