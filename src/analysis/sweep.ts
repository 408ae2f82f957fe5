import type { Values } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import type { Game } from "../engine/game.ts";

export type Scalar = string | number | boolean;

/** An input or a house rule that varies. */
export interface Axis {
  readonly of: "input" | "rule";
  readonly key: string;
  readonly values: readonly Scalar[];
}

export interface SweepQuestion {
  /** The flat inputs and the house rules that stay fixed, unchecked. */
  readonly inputs?: Values;
  readonly rules?: Values;
  readonly axes: readonly Axis[];
  /** A standing order. A row that can never take an entry takes the default. */
  readonly choose?: readonly string[];
}

export interface SweepRow {
  /** A value for each axis. */
  readonly at: readonly Scalar[];
  /** A chance for each column. */
  readonly chances: readonly number[];
  /** A chance for each of the game's tiers, worst first. Several results count equally. */
  readonly tiers: readonly number[];
}

/** Plain data. The last axis runs fastest. */
export interface Sweep {
  readonly axes: readonly Axis[];
  /** Every value of every measure that some row can end with. */
  readonly columns: readonly { readonly measure: string; readonly value: Scalar }[];
  readonly rows: readonly SweepRow[];
}

/** Exact odds for every combination. */
export function sweep(_game: Game, _question: SweepQuestion): Sweep {
  throw new Refusal("blocked", "Sweeps are not built yet.");
}
