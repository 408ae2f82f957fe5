import { type Data, DataMap } from "../base/data.ts";
import { type Distribution, readings } from "../dice/distribution.ts";
import { book } from "../engine/books.ts";
import type { Context, Game, Interest, Party, Procedure } from "../engine/game.ts";
import { contextOf, procedureOf, type Run } from "../engine/run.ts";
import type { Change, Move, Step, Throw } from "../engine/steps.ts";
import type { Budget } from "./budget.ts";

/** One way that the sheets can stand. */
export interface Ledger {
  readonly at: Context;
  readonly nodes: DataMap<Data, Node>;
  readonly after: DataMap<readonly Change[], Ledger>;
}

/** A state with the sheets as they stand. Equal ones are the same object. */
export interface Node {
  readonly state: Data;
  readonly ledger: Ledger;
  step: Step<Data> | undefined;
  outcomes: Distribution<Node> | undefined;
}

/** Making a node and its step takes about as long as this many moves. */
const NODE_COST = 4;
const LEDGER_COST = 20;

/** The positions of one run of a procedure, found as they are asked for. */
export class Graph {
  readonly procedure: Procedure;
  readonly #run: Run;
  readonly #interest: Interest;
  readonly #budget: Budget;
  readonly #ledgers = new DataMap<Party, Ledger>();

  constructor(game: Game, run: Run, interest: Interest, budget: Budget) {
    this.procedure = procedureOf(game, run.procedure);
    this.#run = { ...run, notes: {} };
    this.#interest = interest;
    this.#budget = budget;
  }

  ledger(party: Party): Ledger {
    return this.#ledgers.obtain(party, () => {
      this.#budget.spend(LEDGER_COST);
      return { at: contextOf(this.#run, party), nodes: new DataMap(), after: new DataMap() };
    });
  }

  /** Where a move leads from sheets that stand as in `from`. */
  follow(from: Ledger, { state, changes }: Move<Data>): Node {
    this.#budget.spend(1);
    const ledger = changes?.length ? this.#after(from, changes) : from;
    const simple = this.procedure.simplify
      ? this.procedure.simplify(state, ledger.at, this.#interest)
      : state;
    return ledger.nodes.obtain(simple, () => {
      this.#budget.spend(NODE_COST);
      return { state: simple, ledger, step: undefined, outcomes: undefined };
    });
  }

  step(node: Node): Step<Data> {
    node.step ??= this.procedure.step(node.state, node.ledger.at);
    return node.step;
  }

  outcomes(node: Node, step: Throw<Data>): Distribution<Node> {
    node.outcomes ??= this.throwAt(node, step);
    return node.outcomes;
  }

  /** Where the throw at a node can lead, with readings that lead to the same place merged. */
  throwAt(node: Node, step: Throw<Data>): Distribution<Node> {
    const { outcomes, total } = readings(step.reader, step.dice);
    const weights = new Map<Node, bigint>();
    for (const { value, weight } of outcomes) {
      const next = this.follow(node.ledger, step.next(value));
      weights.set(next, (weights.get(next) ?? 0n) + weight);
    }
    return { outcomes: Array.from(weights, ([value, weight]) => ({ value, weight })), total };
  }

  #after(from: Ledger, changes: readonly Change[]): Ledger {
    return from.after.obtain(changes, () => this.ledger(book(from.at.party, from.at.self, changes).party));
  }
}
