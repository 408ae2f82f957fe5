import { same } from "../base/data.ts";
import { unlessTooLarge } from "../base/refusal.ts";
import { guarded } from "../engine/faults.ts";
import type { Game, Interest } from "../engine/game.ts";
import { StandingOrder } from "../engine/order.ts";
import { type Position, procedureOf } from "../engine/run.ts";
import { planBudget } from "./budget.ts";
import { endingsFrom } from "./endings.ts";
import { Graph } from "./graph.ts";
import { countEndings, interestOf } from "./odds.ts";
import { type Summary, summariser } from "./outlook.ts";
import { Scout, type Sighting } from "./scout.ts";

/** One thing to buy wherever it is open. */
export interface WayToPlay extends Sighting {
  /** Left out where there is too much to count. */
  readonly summary?: Summary;
}

export interface WaysToPlay {
  /** What comes of buying nothing. */
  readonly accepted: Summary;
  readonly ways: readonly WayToPlay[];
  /** What is on offer but never open, with the reason as a clause. */
  readonly blocked: readonly { readonly label: string; readonly reason: string }[];
}

/** Of the amounts at which one thing can be bought, this many are compared. */
const AMOUNTS_COMPARED = 5;

/** Buying nothing, beside each thing that can be bought from here on. */
export function waysToPlay(game: Game, position: Position): WaysToPlay {
  const procedure = procedureOf(game, position.run.procedure);
  const summarise = summariser(game, position);
  // One budget for all the ways, so that many of them cannot add up to a long wait.
  const budget = planBudget();
  const count = (order: StandingOrder, interest = interestOf(order, "results")): Summary =>
    guarded(game, () => {
      const graph = new Graph(game, position.run, interest, budget);
      return summarise(endingsFrom(graph, graph.nodeAt(position), order));
    });
  const counted = (way: WayToPlay): WayToPlay => ({
    ...way,
    summary: unlessTooLarge(() => count(new StandingOrder(procedure, way.order))),
  });
  const scout = (before: readonly string[], id: string): Scout => {
    const order = new Scout(game, position, before, id);
    // A scout has to be shown the option, but takes it for no target.
    const { mayTake } = interestOf(new StandingOrder(procedure, before), "results");
    const looking: Interest = {
      sees: "results",
      mayTake: (other, target) => (other === id && target === undefined) || mayTake(other, target),
    };
    order.sawAll = unlessTooLarge(() => count(order, looking)) !== undefined;
    return order;
  };
  const accepted = summarise(
    countEndings(game, { position, used: 0 }, new StandingOrder(procedure), "results"),
  );
  const ways: WayToPlay[] = [];
  const blocked: { label: string; reason: string }[] = [];
  let firstPush: WayToPlay | undefined;
  for (const [id, { role, label }] of Object.entries(procedure.options)) {
    if (!role) continue;
    let seen = scout([], id);
    // Some things are offered only once a push is bought, as a second push is.
    const before = seen.open.size === 0 && !seen.reason ? firstPush : undefined;
    if (before) seen = scout(before.order, id);
    if (seen.open.size === 0 && !seen.sawAll) ways.push({ option: id, order: [id], label, price: "" });
    else if (seen.open.size === 0 && seen.reason) blocked.push({ label, reason: seen.reason });
    const byTarget = Array.from(seen.open.values(), (amounts) => {
      const all = [...amounts].sort(([a], [b]) => a - b).map(([, way]) => way);
      // Once dice have fallen the counts are small, and the least amount that makes a difference matters.
      return thinned(eachBetter((position.run.tray.length > 0 ? all : thinned(all)).map(counted)));
    }).flat();
    const [first] = byTarget;
    if (!first) continue;
    if (role === "push") firstPush ??= first;
    const oneEach = byTarget.length > 1 && byTarget.length === seen.open.size;
    const alike = oneEach && byTarget.every(({ summary }) => same(summary, first.summary));
    const onlyPush =
      role === "push" && byTarget.length === 1 && first.amount === undefined && accepted.results.length === 1;
    const distinct = alike || onlyPush ? [{ ...first, label }] : byTarget;
    ways.push(...(before ? distinct.map(afterAPush) : distinct));
    if (oneEach && role === "push" && accepted.results.length === byTarget.length) {
      const order = byTarget.flatMap((way) => way.order);
      ways.push(
        counted({
          option: id,
          order,
          label: `${label}: every one`,
          price: first.price && `${first.price} each`,
        }),
      );
    }
  }
  return { accepted, ways, blocked };
}

/** A way that needs a push first says so, since its odds include that push. */
function afterAPush(way: WayToPlay): WayToPlay {
  return { ...way, label: `Push, then ${way.label}`, price: way.price && `also ${way.price}` };
}

/** Leaves out an amount that buys the same results as the one below it. */
function eachBetter(ways: readonly WayToPlay[]): WayToPlay[] {
  return ways.filter(({ summary }, i) => !summary || !same(summary.results, ways[i - 1]?.summary?.results));
}

/** The first, the last, and some evenly between. */
function thinned<Item>(items: readonly Item[]): Item[] {
  const gap = (items.length - 1) / (AMOUNTS_COMPARED - 1);
  const kept = new Set(Array.from({ length: AMOUNTS_COMPARED }, (_, i) => Math.round(i * gap)));
  return items.filter((_, index) => kept.has(index));
}
