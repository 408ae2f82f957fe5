import type { Data } from "../../base/data.ts";
import { Refusal } from "../../base/refusal.ts";
import { ratio } from "../../dice/chance.ts";
import type { Game, Party } from "../../engine/game.ts";
import { amountsOf } from "../../engine/offers.ts";
import type { Run } from "../../engine/run.ts";
import { type Done, isBlocked, type Option } from "../../engine/steps.ts";
import { type Score, scoreOf } from "../aim.ts";
import type { Budget } from "../budget.ts";
import { Graph, type Node } from "../graph.ts";
import { eachPurchase, type Purchase } from "./purchases.ts";

/** The spot of a node that is still being compiled. */
const UNDER_WAY = -1;
/** Compiling recurses once for each step, and a stack holds some thousands of calls. */
const MAX_DEPTH = 300;

export const CHOICE = 0;
export const THROW = 1;
export const END = 2;

/** A pick is kept in 16 bits. */
const MAX_PICKS = 2 ** 16;

/** Where a check stops, and the sheets that it hands on. */
export interface End extends Score {
  readonly spot: number;
  readonly sheet: number;
}

export interface StageOptions {
  readonly budget: Budget;
  mayTake(id: string): boolean;
  /** The same, asked of an option that is on offer. */
  weighs(id: string): boolean;
  /** The number of the sheets that a check hands on. */
  sheetOf(party: Party): number;
}

/**
 * A check under one set-up, from any sheets, compiled to arrays. Its positions are numbered as "spots", each
 * after all that it leads to, so one loop up the spots carries values back and one loop down carries chance on.
 */
export class Stage {
  readonly graph: Graph;
  /** By spot. */
  readonly kinds: number[] = [];
  readonly nodes: (Node | undefined)[] = [];
  /** The edges of a spot run from its entry here to the next spot's. A choice's first is its default. */
  readonly firstEdges: number[] = [0];
  /** By edge. */
  readonly targets: number[] = [];
  readonly chances: number[] = [];
  readonly purchases: (Purchase | undefined)[] = [];
  readonly ends: End[] = [];
  /** By sheet: the spot where the check begins. */
  readonly starts: number[] = [];
  readonly #game: Game;
  readonly #options: StageOptions;

  constructor(game: Game, run: Run, options: StageOptions) {
    this.#game = game;
    this.#options = options;
    this.graph = new Graph(game, run, { sees: "wins", mayTake: options.mayTake }, options.budget);
  }

  /** Compiles the check from the next sheets in number. */
  addStart(party: Party): void {
    const ledger = this.graph.ledger(party);
    const move = this.graph.procedure.start(ledger.at);
    this.starts.push(
      isBlocked(move)
        ? this.#addEnd(undefined, undefined, party)
        : this.spotOf(this.graph.follow(ledger, move)),
    );
  }

  /** Compiles a node and all that it leads to, unless that is done. */
  spotOf(node: Node, depth = 0): number {
    if (node.spot === UNDER_WAY) throw new Error("a check can go on without end");
    if (node.spot !== undefined) return node.spot;
    if (depth > MAX_DEPTH) {
      throw new Refusal(
        "too-large",
        `A check can take over ${MAX_DEPTH} steps: plan with fewer points to spend.`,
      );
    }
    node.spot = UNDER_WAY;
    node.spot = this.#compile(node, depth + 1);
    return node.spot;
  }

  picked(picks: ArrayLike<number>, spot: number): Purchase {
    return this.purchases[(this.firstEdges[spot] as number) + (picks[spot] as number)] as Purchase;
  }

  /** What can be had at a choice. */
  offered(spot: number): Purchase[] {
    return this.purchases.slice(this.firstEdges[spot], this.firstEdges[spot + 1]) as Purchase[];
  }

  #compile(node: Node, depth: number): number {
    const { graph } = this;
    const { ledger } = node;
    // Not the graph's own `step`, which would keep every step in memory.
    const step = graph.procedure.step(node.state, ledger.at);
    if (step.kind === "done") return this.#addEnd(node, step, ledger.at.party);
    const targets: number[] = [];
    if (step.kind === "throw") {
      const { outcomes, total } = graph.throwAt(node, step);
      for (const { value } of outcomes) targets.push(this.spotOf(value, depth));
      outcomes.forEach(({ weight }, i) => {
        this.#addEdge(targets[i] as number, ratio(weight, total), undefined);
      });
      return this.#addSpot(THROW, node);
    }
    const purchases: Purchase[] = [];
    const amounts = (option: Option<Data>): readonly (number | undefined)[] => {
      if (!this.#options.weighs(option.id)) return [];
      return (
        (option.amount && graph.procedure.worthTrying?.(node.state, ledger.at, option)) ?? amountsOf(option)
      );
    };
    eachPurchase(graph.procedure, step, ledger.at, amounts, (purchase, move) => {
      purchases.push(purchase);
      targets.push(this.spotOf(graph.follow(ledger, move), depth));
    });
    if (targets.length > MAX_PICKS) throw new Error(`the choice "${step.ask}" has too many options to weigh`);
    // A choice of one is no choice.
    if (targets.length === 1) return targets[0] as number;
    targets.forEach((target, i) => {
      this.#addEdge(target, 1, purchases[i]);
    });
    return this.#addSpot(CHOICE, node);
  }

  #addEdge(target: number, chance: number, purchase: Purchase | undefined): void {
    this.targets.push(target);
    this.chances.push(chance);
    this.purchases.push(purchase);
  }

  #addSpot(kind: number, node: Node | undefined): number {
    this.firstEdges.push(this.targets.length);
    this.nodes.push(node);
    return this.kinds.push(kind) - 1;
  }

  #addEnd(node: Node | undefined, ending: Done | undefined, party: Party): number {
    const spot = this.#addSpot(END, node);
    const { wins, allWon, costs } = scoreOf(this.#game, ending);
    this.ends.push({ wins, allWon, costs, spot, sheet: this.#options.sheetOf(party) });
    return spot;
  }
}
