import { kept } from "../base/collections.ts";
import { unlessTooLarge } from "../base/refusal.ts";
import { type Chance, chanceOf } from "../dice/chance.ts";
import { type Distribution, Tallies } from "../dice/distribution.ts";
import { type Random, throwDice } from "../dice/random.ts";
import { guarded } from "../engine/faults.ts";
import type { Game, Interest } from "../engine/game.ts";
import { aimsAt } from "../engine/options.ts";
import type { StandingOrder } from "../engine/order.ts";
import { type Played, playOn, playRolled } from "../engine/play.ts";
import type { Position } from "../engine/run.ts";
import type { Measures } from "../engine/steps.ts";
import { type Budget, oddsBudget } from "./budget.ts";
import { type Ending, endingsFrom } from "./endings.ts";
import { Graph } from "./graph.ts";

export function interestOf({ wishes }: StandingOrder, sees: Interest["sees"]): Interest {
  // A rule asks at every move, and matching a name is slow.
  const verdicts = new Map(wishes.map(({ id }) => [id, new Map<string | undefined, boolean>()]));
  const mayTake: Interest["mayTake"] = (id, target) => {
    const byTarget = verdicts.get(id);
    if (!byTarget) return false;
    return kept(byTarget, target, () => wishes.some((wish) => wish.id === id && aimsAt(wish, target)));
  };
  return { sees, mayTake };
}

/** Every ending from where play stands, under the rest of the order. It refuses no entry of the order. */
export function countEndings(
  game: Game,
  { position, used }: Pick<Played, "position" | "used">,
  order: StandingOrder,
  sees: Interest["sees"] = "measures",
  budget: Budget = oddsBudget(),
): Distribution<Ending> {
  return guarded(game, () => {
    const graph = new Graph(game, position.run, interestOf(order, sees), budget);
    return endingsFrom(graph, graph.nodeAt(position), order, used);
  });
}

/** Every ending after the faces already rolled. Refuses an entry that no fall of the dice lets the order take. */
export function oddsUnder(
  game: Game,
  position: Position,
  order: StandingOrder,
  rolled: readonly number[] = [],
): Distribution<Ending> {
  const endings = countEndings(game, playRolled(game, position, order, rolled), order);
  const [untaken] = order.untaken();
  if (untaken) throw untaken;
  return endings;
}

/** Plays to the end, throwing what `rolled` leaves. It refuses the same orders as `oddsUnder`, whatever it throws. */
export function rollUnder(
  game: Game,
  position: Position,
  order: StandingOrder,
  rolled: readonly number[],
  random: Random,
): Played {
  const given = playRolled(game, position, order, rolled);
  const played = playOn(game, given, order, (dice) => throwDice(dice, random));
  if (order.untaken().length === 0) return played;
  // An order that cannot be proved idle is no reason to refuse a roll.
  if (!unlessTooLarge(() => countEndings(game, given, order, "results"))) return played;
  const [untaken] = order.untaken();
  if (untaken) throw untaken;
  return played;
}

/** Endings with equal measures merged, in the shape of `odds --json`. */
export function byMeasures({
  outcomes,
  total,
}: Distribution<Ending>): { measures: Measures; chance: Chance }[] {
  const merged = new Tallies<Measures>();
  for (const { value, weight } of outcomes) merged.add(value.measures, weight);
  return merged.outcomes.map(({ value, weight }) => ({ measures: value, chance: chanceOf(weight, total) }));
}
