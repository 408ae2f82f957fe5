import type { Values } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import type { Fields } from "./fields.ts";
import type { Procedure } from "./game.ts";
import {
  cannotTake,
  type Granted,
  grant,
  notOnOffer,
  parseWish,
  strayAnswer,
  tryOption,
  type Wish,
} from "./options.ts";
import { type Choice, type Done, isBlocked, type Option } from "./steps.ts";

/** Which entries of an order have been used, one bit each. */
export type Used = number;

const MAX_ENTRIES = 30;

/**
 * A standing order: at each choice, the first entry that is open and not yet used, or else the default.
 * It remembers which entries it was ever able to take, and why not the others, and what their options asked for.
 */
export class StandingOrder {
  readonly wishes: readonly Wish[];
  /** Answers for the forms and notes of whatever is taken. */
  readonly answers: Values;
  #everUsed: Used = 0;
  readonly #reasons: (string | undefined)[] = [];
  #whyNoPush: string | undefined;
  #asked: Fields = {};
  #stray: Refusal | undefined;

  constructor(procedure: Procedure, entries: readonly string[] = [], answers: Values = {}) {
    if (entries.length > MAX_ENTRIES) {
      throw new Refusal(
        "too-large",
        `A standing order has ${MAX_ENTRIES} entries at most, not ${entries.length}.`,
      );
    }
    this.wishes = entries.map((entry) => parseWish(procedure, entry));
    this.answers = answers;
    this.#stray = strayAnswer({}, answers);
  }

  decide<State>(choice: Choice<State>, used: Used): Granted<State> & { readonly used: Used } {
    for (let index = 0; index < this.wishes.length; index++) {
      const bit = 1 << index;
      const granted = used & bit ? undefined : grant(choice, this.wishes[index] as Wish, this.answers);
      if (!granted) continue;
      if ("move" in granted) {
        this.#everUsed |= bit;
        this.#noteAsked(granted.option);
        return { option: granted.option, amount: granted.amount, move: granted.move, used: used | bit };
      }
      this.#reasons[index] ??= granted.blocked;
    }
    const [option] = choice.options;
    const amount = option?.amount?.min;
    const move = option && tryOption(option, amount, this.answers);
    if (!option || !move) throw new Error(`the choice "${choice.ask}" has no options`);
    if (isBlocked(move))
      throw new Refusal("blocked", `The default "${option.id}" cannot be taken: ${move.blocked}.`);
    this.#noteAsked(option);
    return { option, amount, move, used };
  }

  sawEnding({ whyNoPush }: Done): void {
    this.#whyNoPush ??= whyNoPush;
  }

  /** For each entry that no path has taken so far, the refusal that says why. */
  untaken(): Refusal[] {
    return this.wishes.flatMap((wish, index) => {
      if (this.#everUsed & (1 << index)) return [];
      return cannotTake(wish, this.#reasons[index] ?? notOnOffer(wish, this.#whyNoPush));
    });
  }

  /** The refusal of an answer that no path has asked for so far. */
  get strayAnswer(): Refusal | undefined {
    return this.#stray;
  }

  #noteAsked<State>({ form, notes }: Option<State>): void {
    if (!this.#stray) return;
    const asked = { ...this.#asked, ...form, ...notes };
    if (Object.keys(asked).length === Object.keys(this.#asked).length) return;
    this.#asked = asked;
    this.#stray = strayAnswer(asked, this.answers);
  }
}

/** Reads "a,b" as the entries of an order. */
export function parseOrder(text: string): string[] {
  return text.split(",").map((entry) => entry.trim());
}
