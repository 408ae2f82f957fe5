import { unlessTooLarge } from "../base/refusal.ts";
import type { Game } from "../engine/game.ts";
import type { StandingOrder } from "../engine/order.ts";
import { playRolled } from "../engine/play.ts";
import type { Position } from "../engine/run.ts";
import { countEndings } from "./odds.ts";

/** Refuses an answer of an order's that nothing asks for, however the dice after `rolled` fall. */
export function checkAnswers(
  game: Game,
  position: Position,
  order: StandingOrder,
  rolled: readonly number[] = [],
): void {
  if (!order.strayAnswer) return;
  const counted = unlessTooLarge(() => countEndings(game, playRolled(game, position, order, rolled), order));
  if (counted && order.strayAnswer) throw order.strayAnswer;
}
