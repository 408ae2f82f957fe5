import { Refusal } from "../base/refusal.ts";
import type { Game } from "../engine/game.ts";
import type { Policy } from "./policy.ts";
import type { Aim, Series } from "./series.ts";

export interface PlanQuestion extends Series, Aim {
  /** The checks, counted from 1, whose policy is wanted. By default, the first. */
  readonly policyAt?: readonly number[];
}

/** One of the roller's resources over the series. Entry 0 is the start, and entry N is after check N. */
export interface Track {
  readonly label: string;
  readonly mean: readonly number[];
  /** The tenth and the ninetieth percentile. */
  readonly low: readonly number[];
  readonly high: readonly number[];
}

/** What comes of playing the whole series in one way. */
export interface Way {
  /** `always` takes whichever push helps the check in hand most, with no thought for later. */
  readonly id: "best" | "never" | "always";
  readonly label: string;
  /** Its worth under the goal; null where story costs have no worth. */
  readonly value: number | null;
  /** The expected number of wins. */
  readonly successes: number;
  /** The chance of winning every time. */
  readonly all: number;
  /** How many of each story cost to expect. */
  readonly costs: { readonly [cost: string]: number };
  /** Only resources that can change. */
  readonly tracks: readonly Track[];
}

/** What best play would gain by starting with one point more or fewer. Null where no sheet can. */
export interface PointWorth {
  readonly label: string;
  readonly now: number;
  readonly oneMore: number | null;
  readonly oneFewer: number | null;
}

/** Plain data. Where story costs have no worth nothing is ranked: no value, best way, points or policies. */
export interface Plan {
  readonly value: number | null;
  readonly ways: readonly Way[];
  readonly points: readonly PointWorth[];
  readonly policies: readonly Policy[];
  /** What the count takes for granted, as sentences. */
  readonly assumes: readonly string[];
}

/** Exact best play over a series of checks. */
export function plan(_game: Game, _question: PlanQuestion): Plan {
  throw new Refusal("blocked", "Plans are not built yet.");
}
