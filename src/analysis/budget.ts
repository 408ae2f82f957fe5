import { Refusal } from "../base/refusal.ts";

/** Work is counted, not timed, so that a question is answered or refused alike on every machine. */
export class Budget {
  #spent = 0;
  #units: number;
  readonly #advice: string;

  /** One unit is one move of a rule. `advice` says what to shrink. */
  constructor(units: number, advice: string) {
    this.#units = units;
    this.#advice = advice;
  }

  get spent(): number {
    return this.#spent;
  }

  /** For work that its caller can stop. */
  lift(): void {
    this.#units = Number.POSITIVE_INFINITY;
  }

  /** Refuses now what would run out later. */
  foresee(units: number): void {
    if (this.#spent + units > this.#units) this.spend(units);
  }

  spend(units: number): void {
    this.#spent += units;
    if (this.#spent > this.#units)
      throw new Refusal("too-large", `That is too much to count exactly: ${this.#advice}.`);
  }
}

export const ODDS_BUDGET = 400_000;

export function oddsBudget(): Budget {
  return new Budget(ODDS_BUDGET, "use fewer dice or a shorter standing order, or estimate it with simulate");
}

/** A plan follows a check from every way that the sheet can come to stand, so it is allowed more. */
export const PLAN_BUDGET = 2_500_000;

export function planBudget(): Budget {
  return new Budget(
    PLAN_BUDGET,
    "use fewer checks, dice or points, plan without some options, or estimate a standing order with simulate",
  );
}
