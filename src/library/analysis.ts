import { checkAnswers } from "../analysis/answers.ts";
import { type Plan, type PlanQuestion, plan as planSeries } from "../analysis/best-play/plan.ts";
import { byMeasures, oddsUnder } from "../analysis/odds.ts";
import { type Summary, summariser } from "../analysis/outlook.ts";
import type { Series } from "../analysis/series.ts";
import {
  type Simulation,
  type SimulationQuestion,
  simulate as simulateSeries,
} from "../analysis/simulation/simulate.ts";
import { type Axis, type Scalar, type Sweep, sweep as sweepGrid } from "../analysis/sweep/sweep.ts";
import type { Values } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import type { Chance } from "../dice/chance.ts";
import { guarded } from "../engine/faults.ts";
import type { Game } from "../engine/game.ts";
import { answersTo } from "../engine/options.ts";
import { StandingOrder } from "../engine/order.ts";
import { begin } from "../engine/run.ts";
import { readRules } from "../engine/sheets.ts";
import type { Measures } from "../engine/steps.ts";
import { type GameRef, gameOf, openingOf, QUESTION_KEYS, type Question, randomOf } from "./question.ts";
import { checkSettings } from "./settings.ts";

interface Order {
  /** A standing order: the ids of options to take where they are open. */
  readonly choose?: readonly string[];
  /** For the forms of what the order takes. */
  readonly answers?: Values;
}

export interface OddsSettings extends Question, Order {
  /** Faces that have landed already, in the order thrown. */
  readonly rolled?: readonly number[];
}

export interface Odds extends Summary {
  /** Every way that the check can end. The chances add up to 1. */
  readonly endings: readonly { readonly measures: Measures; readonly chance: Chance }[];
}

/** The exact odds of a check, under a standing order or the defaults. */
export function odds(ref: GameRef, settings: OddsSettings): Odds {
  checkSettings(settings, [...QUESTION_KEYS, "choose", "answers", "rolled"]);
  const game = gameOf(ref);
  const start = begin(game, openingOf(game, settings));
  const order = new StandingOrder(game.procedures.check, settings.choose, settings.answers);
  const endings = oddsUnder(game, start, order, settings.rolled);
  checkAnswers(game, start, order, settings.rolled);
  return { ...summariser(game, start)(endings), endings: byMeasures(endings) };
}

function checkSeries(settings: Pick<Series, "regain">, further: readonly string[]): void {
  checkSettings(settings, [...QUESTION_KEYS, "checks", "setups", "regain", ...further]);
  checkSettings(settings.regain ?? {}, ["resource", "amount", "every"]);
}

/** An input that every set-up gives need not be among the inputs too. */
function seriesOf(
  game: Game,
  settings: Question & Partial<Omit<Series, "opening">>,
  checks?: number,
): Series {
  const { setups = [], regain } = settings;
  const inAll = Object.entries(setups[0] ?? {}).filter(([key]) => setups.every((setup) => key in setup));
  const fields = guarded(game, () => game.quick.inputs(readRules(game, settings.rules)));
  const inputs = { ...answersTo(fields, Object.fromEntries(inAll)), ...settings.inputs };
  const opening = openingOf(game, settings.sheets ? settings : { ...settings, inputs });
  return { opening, setups, regain, checks: settings.checks ?? ((setups.length || checks) as number) };
}

export interface PlanSettings extends Question, Omit<PlanQuestion, "opening" | "goal" | "checks"> {
  /** By default, one for each of the `setups`. */
  readonly checks?: number;
  /** "successes" by default. */
  readonly goal?: PlanQuestion["goal"];
}

/** Exact best play over a run of checks, with the sheet carried over. */
export function plan(ref: GameRef, settings: PlanSettings): Plan {
  checkSeries(settings, ["goal", "worth", "policyAt", "without"]);
  const game = gameOf(ref);
  return planSeries(game, { ...settings, ...seriesOf(game, settings), goal: settings.goal ?? "successes" });
}

type Ranges = { readonly [key: string]: readonly Scalar[] };

export interface SweepSettings extends Question, Order {
  /** The values that each varying input and house rule takes. */
  readonly vary: { readonly inputs?: Ranges; readonly rules?: Ranges };
}

/** Exact odds for every combination of some inputs and house rules. */
export function sweep(ref: GameRef, settings: SweepSettings): Sweep {
  checkSettings(settings, [...QUESTION_KEYS, "choose", "answers", "vary"]);
  const { inputs, rules, choose, answers, vary = {} } = settings;
  checkSettings(vary, ["inputs", "rules"]);
  const game = gameOf(ref);
  const axesOf = (of: Axis["of"], ranges: Ranges = {}): Axis[] =>
    Object.entries(ranges).map(([key, values]) => {
      if (Array.isArray(values)) return { of, key, values };
      throw new Refusal("bad-input", `Vary "${key}" over a list of values.`);
    });
  const axes = [...axesOf("input", vary.inputs), ...axesOf("rule", vary.rules)];
  const sheets = settings.sheets && openingOf(game, settings);
  return sweepGrid(game, { inputs: inputs as Values, rules: rules as Values, choose, answers, axes, sheets });
}

export interface SimulationSettings extends Question, Partial<Omit<SimulationQuestion, "opening" | "seed">> {
  readonly seed?: string | number;
  /** Hears the figures so far, every few milliseconds. Return false to stop there. */
  onProgress?(soFar: Simulation): unknown;
}

const DEFAULT_RUNS = 10_000;

/** Seeded runs with 95% confidence intervals, for questions too large to count. */
export function simulate(ref: GameRef, settings: SimulationSettings): Simulation {
  checkSeries(settings, ["choose", "answers", "rolled", "goal", "worth", "runs", "seed", "onProgress"]);
  const game = gameOf(ref);
  const { runs = DEFAULT_RUNS, seed = randomOf(undefined)(), onProgress } = settings;
  const question = { ...settings, ...seriesOf(game, settings, 1), runs, seed: String(seed) };
  let last: Simulation | undefined;
  for (last of simulateSeries(game, question)) if (onProgress?.(last) === false) break;
  return last as Simulation;
}
