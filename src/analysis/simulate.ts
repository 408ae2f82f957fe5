import { Refusal } from "../base/refusal.ts";
import type { Game } from "../engine/game.ts";
import type { Aim } from "./aim.ts";
import type { Series } from "./series.ts";

export interface SimulationQuestion extends Series {
  /** A standing order for every check, or what best play aims at. By default, buy nothing. */
  readonly play?: readonly string[] | Aim;
  readonly runs: number;
  readonly seed: string;
}

/** A figure with its 95% confidence interval. */
export interface Estimate {
  /** "successes", "all", "result=success", "effort" */
  readonly name: string;
  readonly kind: "chance" | "mean";
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Plain data. */
export interface Simulation {
  /** How many runs the figures rest on. */
  readonly runs: number;
  readonly estimates: readonly Estimate[];
}

/** Yields the figures so far after each short stretch of work, and last the final ones. Stop when you like. */
export function simulate(_game: Game, _question: SimulationQuestion): Iterable<Simulation> {
  throw new Refusal("blocked", "Simulations are not built yet.");
}
