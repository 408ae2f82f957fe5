import { countEndings } from "../analysis/odds.ts";
import { unlessTooLarge } from "../base/refusal.ts";
import type { Fields } from "../engine/fields.ts";
import type { Game } from "../engine/game.ts";
import { answersTo, checkAnswers, type Granted } from "../engine/options.ts";
import { StandingOrder, type Used } from "../engine/order.ts";
import { playRolled } from "../engine/play.ts";
import type { Position } from "../engine/run.ts";
import type { Choice } from "../engine/steps.ts";

/** A standing order that notes what its options asked for, so that a stray `--with` is not passed over. */
export class TypedOrder extends StandingOrder {
  #asked: Fields = {};

  override decide<State>(choice: Choice<State>, used: Used): Granted<State> & { readonly used: Used } {
    const decision = super.decide(choice, used);
    const { form, notes } = decision.option;
    if ((form || notes) && this.#hasStray()) this.#asked = { ...this.#asked, ...form, ...notes };
    return decision;
  }

  /** Refuses an answer that nothing asks for, however the dice after `rolled` fall. */
  checkAnswersFrom(game: Game, position: Position, rolled: readonly number[]): void {
    if (!this.#hasStray()) return;
    const counted = unlessTooLarge(() => countEndings(game, playRolled(game, position, this, rolled), this));
    if (counted) checkAnswers(this.#asked, this.answers);
  }

  #hasStray(): boolean {
    return Object.keys(answersTo(this.#asked, this.answers)).length < Object.keys(this.answers).length;
  }
}
