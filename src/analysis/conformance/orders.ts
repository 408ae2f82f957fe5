import { same } from "../../base/data.ts";
import { Refusal } from "../../base/refusal.ts";
import { chanceOf } from "../../dice/chance.ts";
import { type Distribution, Tallies } from "../../dice/distribution.ts";
import type { Game, Interest } from "../../engine/game.ts";
import { aimsAt, optionId } from "../../engine/options.ts";
import { StandingOrder, type Used } from "../../engine/order.ts";
import { choose, land, type Position, stepAt, type Turn } from "../../engine/run.ts";
import { Budget } from "../budget.ts";
import { type Ending, endingsFrom } from "../endings.ts";
import { Graph } from "../graph.ts";
import { EveryFace, goesOn, goesRound, LONGEST_PATH } from "./every-face.ts";
import { inspect } from "./inspect.ts";
import { frozen } from "./plain-data.ts";
import { brief, type Trial } from "./trial.ts";

const LONGEST_ORDER = 4;
const FACE_SEQUENCES = 2_000;
const MOVES = 12_000;

interface Stop {
  readonly turn: Turn;
  readonly used: Used;
}

/** Plays a standing order out, then counts the odds at each stop, back from the end for as far as is quick. */
export function checkOrder(trial: Trial, start: Turn): void {
  const { draw, procedure } = trial;
  const entries = Array.from({ length: draw.between(0, LONGEST_ORDER) }, () => {
    return draw.oneOf(draw.chance(0.7) ? [...trial.opened] : Object.keys(procedure.options));
  }).filter((entry) => entry !== undefined);
  const order = new StandingOrder(procedure, entries);
  const under = entries.length > 0 ? `Under the standing order ${entries.join(",")}:` : "Under the defaults:";
  trial.trail = [under];
  const stops = playOut(trial, start, order);
  const backFromTheEnd = (judge: (stop: Stop) => void): void => {
    try {
      for (const [index, stop] of [...stops.entries()].reverse()) {
        trial.trail = [under, ...stops.slice(0, index + 1).map(({ turn }) => turn.event)];
        if (index === 0 || stepAt(trial.game, stop.turn).kind === "throw") judge(stop);
      }
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "too-large")) throw error;
    }
  };
  const everyFace = new EveryFace(trial, order, new Budget(FACE_SEQUENCES, ""));
  backFromTheEnd(({ turn, used }) => checkOdds(trial, turn, used, order, everyFace.from(turn, used)));
  backFromTheEnd(({ turn, used }) => checkSimplify(trial, turn, used, order));
}

function playOut(trial: Trial, start: Turn, order: StandingOrder): Stop[] {
  const { game, draw } = trial;
  const stops: Stop[] = [];
  for (let [turn, used] = [start, 0]; ; ) {
    trial.trail.push(turn.event);
    const { run, party } = turn;
    const before = (stop: Stop): boolean =>
      stop.used === used && same(stop.turn.run.state, run.state) && same(stop.turn.party, party);
    if (stops.some(before)) throw goesRound(run.state);
    if (stops.push({ turn, used }) > LONGEST_PATH) throw goesOn();
    inspect(trial, turn);
    const step = stepAt(game, turn);
    if (step.kind === "done") break;
    if (step.kind === "throw") {
      turn = frozen(land(game, turn, draw.faces(step.dice)));
    } else {
      const decision = order.decide(step, used);
      [turn, used] = [frozen(choose(game, turn, optionId(decision.option, decision.amount))), decision.used];
    }
  }
  trial.tested.add("ends");
  return stops;
}

function count(
  game: Game,
  { run, party }: Position,
  used: Used,
  order: StandingOrder,
  interest: Interest,
): Distribution<Ending> {
  const graph = new Graph(game, run, interest, new Budget(MOVES, ""));
  return endingsFrom(graph, graph.follow(graph.ledger(party), { state: run.state }), order, used);
}

const EVERYTHING: Interest = { sees: "measures", mayTake: () => true };

function unsimplified({ game, procedure, opening }: Trial): Game {
  return {
    ...game,
    procedures: { ...game.procedures, [opening.procedure]: { ...procedure, simplify: undefined } },
  };
}

function checkOdds(
  trial: Trial,
  at: Position,
  used: Used,
  order: StandingOrder,
  played: Distribution<Ending>,
): void {
  const odds = count(unsimplified(trial), at, used, order, EVERYTHING);
  const mismatch = firstMismatch(played, odds, viewOf(trial, at, "measures"));
  trial.demand("odds", !mismatch, () => `from here, live play and the odds disagree: ${mismatch}`);
}

function checkSimplify(trial: Trial, at: Position, used: Used, order: StandingOrder): void {
  const whole = count(unsimplified(trial), at, used, order, EVERYTHING);
  const sum = whole.outcomes.reduce((soFar, { weight }) => soFar + weight, 0n);
  trial.demand(
    "total",
    sum === whole.total,
    () => `the chances add up to ${chanceOf(sum, whole.total).fraction}`,
  );
  if (!trial.procedure.simplify) return;
  const ordered: Interest["mayTake"] = (id, target) =>
    order.wishes.some((wish) => wish.id === id && aimsAt(wish, target));
  const mayTake = trial.draw.chance(0.5) ? ordered : EVERYTHING.mayTake;
  for (const sees of ["measures", "results", "wins"] as const) {
    const simple = count(trial.game, at, used, order, { sees, mayTake });
    const mismatch = firstMismatch(whole, simple, viewOf(trial, at, sees));
    trial.demand(
      "simplify",
      !mismatch,
      () => `from here, simplifying for an interest in ${sees} changes the odds: ${mismatch}`,
    );
  }
}

/** What an interest can notice of an ending. */
function viewOf(
  { game, procedure }: Trial,
  { run, party: before }: Position,
  sees: Interest["sees"],
): (ending: Ending) => object {
  const wins = game.tiers.filter(({ win }) => win).map(({ id }) => id);
  return ({ results, measures, party }) => {
    if (sees === "measures") return { results, measures, party };
    if (sees === "wins")
      return { wins: results.filter((id) => wins.includes(id)).length, of: results.length, party };
    const risks = procedure.risks?.filter(({ happens }) =>
      happens(before[run.self] ?? {}, party[run.self] ?? {}, measures),
    );
    return { results, risks: risks?.map(({ text }) => text), party };
  };
}

function firstMismatch(
  expected: Distribution<Ending>,
  found: Distribution<Ending>,
  view: (ending: Ending) => object,
): string | undefined {
  const surplus = new Tallies<object>();
  for (const { value, weight } of expected.outcomes) surplus.add(view(value), weight * found.total);
  for (const { value, weight } of found.outcomes) surplus.add(view(value), -weight * expected.total);
  const off = surplus.outcomes.find(({ weight }) => weight !== 0n)?.value;
  if (!off) return undefined;
  const [right, wrong] = [expected, found].map(({ outcomes, total }) => {
    const alike = outcomes.filter(({ value }) => same(view(value), off));
    return chanceOf(
      alike.reduce((sum, { weight }) => sum + weight, 0n),
      total,
    ).fraction;
  });
  return `the ending ${brief(off)} has a chance of ${right}, not ${wrong}`;
}
