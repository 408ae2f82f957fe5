import { kept } from "../../base/collections.ts";
import type { Data } from "../../base/data.ts";
import { ratio } from "../../dice/chance.ts";
import type { Game } from "../../engine/game.ts";
import type { StandingOrder, Used } from "../../engine/order.ts";
import { MAX_STEPS } from "../../engine/play.ts";
import type { Done, Step, Throw } from "../../engine/steps.ts";
import type { Budget } from "../budget.ts";
import type { Graph, Node } from "../graph.ts";
import type { Scalar } from "../ranges.ts";
import { Memo, type Watch } from "./watch.ts";

export interface Column {
  readonly measure: string;
  readonly value: Scalar;
}

/** The chance of each of the game's tiers, and then of each column. Those past its end are 0. */
export type Chances = readonly number[];

interface Branch {
  readonly node: Node;
  readonly chance: number;
}

interface Memos {
  readonly step: Memo<Step<Data>>;
  readonly branches: Memo<readonly Branch[]>;
  readonly chances: Map<Used, Memo<Chances>>;
}

/** Counts each value of each measure under one standing order, and shares what it can between questions. */
export class ColumnCounter {
  /** In the order found. */
  readonly columns: Column[] = [];
  readonly #places = new Map<string, number>();
  readonly #memos = new Map<Node, Memos>();
  readonly #game: Game;
  readonly #graph: Graph;
  readonly #order: StandingOrder;
  readonly #watch: Watch;
  readonly #budget: Budget;

  constructor(game: Game, graph: Graph, order: StandingOrder, watch: Watch, budget: Budget) {
    this.#game = game;
    this.#graph = graph;
    this.#order = order;
    this.#watch = watch;
    this.#budget = budget;
  }

  chancesFrom(node: Node, used: Used = 0, depth = 0): Chances {
    if (depth > MAX_STEPS) throw new Error("a check can go on without end");
    const memos = kept(this.#memos, node, () => ({
      step: new Memo<Step<Data>>(),
      branches: new Memo<Branch[]>(),
      chances: new Map(),
    }));
    const memo = kept(memos.chances, used, () => new Memo<Chances>());
    return this.#watch.obtain(memo, () => {
      const graph = this.#graph;
      const step = this.#step(node, memos);
      if (step.kind === "done") return this.#ended(step);
      if (step.kind === "choice") {
        const decision = this.#order.decide(step, used);
        return this.chancesFrom(graph.follow(node.ledger, decision.move), decision.used, depth + 1);
      }
      const sum: number[] = [];
      for (const branch of this.#watch.obtain(memos.branches, () => this.#branches(node, memos))) {
        const chances = this.chancesFrom(branch.node, used, depth + 1);
        this.#budget.spend(0.25 + chances.length / 100);
        while (sum.length < chances.length) sum.push(0);
        for (let i = 0; i < chances.length; i++)
          sum[i] = (sum[i] as number) + branch.chance * (chances[i] as number);
      }
      return sum;
    });
  }

  #step({ state, ledger }: Node, { step }: Memos): Step<Data> {
    return this.#watch.obtain(step, () => this.#graph.procedure.step(state, ledger.at));
  }

  /** Asks for the step anew, so that what it reads is on this memo's account. */
  #branches(node: Node, memos: Memos): Branch[] {
    const step = this.#step(node, memos) as Throw<Data>;
    const { outcomes, total } = this.#graph.throwAt(node, step);
    return outcomes.map(({ value, weight }) => ({ node: value, chance: ratio(weight, total) }));
  }

  #ended(ending: Done): Chances {
    this.#order.sawEnding(ending);
    const { results, measures } = ending;
    const { tiers } = this.#game;
    const chances = tiers.map(
      ({ id }) => results.filter((tier) => tier === id).length / (results.length || 1),
    );
    for (const [measure, value] of Object.entries(measures)) {
      const column = kept(
        this.#places,
        `${measure}=${value}`,
        () => this.columns.push({ measure, value }) - 1,
      );
      while (chances.length <= tiers.length + column) chances.push(0);
      chances[tiers.length + column] = 1;
    }
    return chances;
  }
}

/** Orders a measure's values: numbers upward, tiers and story costs from worst and mildest, the rest by name. */
export function byValue(game: Game): (a: Scalar, b: Scalar) => number {
  const known: Scalar[] = [...game.tiers.map(({ id }) => id), ...(game.storyCosts?.values ?? [])];
  return (a, b) => {
    if (typeof a !== "string" && typeof b !== "string") return Number(a) - Number(b);
    return known.indexOf(a) - known.indexOf(b) || (String(a) < String(b) ? -1 : 1);
  };
}
