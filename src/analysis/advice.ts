import { Refusal } from "../base/refusal.ts";
import type { Game } from "../engine/game.ts";
import type { Position } from "../engine/run.ts";
import type { Aim } from "./series.ts";

export interface AdviceQuestion extends Aim {
  /** How many more checks like this one the player expects after it: 0 or more. */
  readonly checksAfter: number;
}

/** Plain data. */
export interface Advice {
  /** The id of the best offer. Of equals, the one listed first. */
  readonly best: string;
  /** How far it is ahead of the next best: wins to expect, or chance of winning all. */
  readonly lead: number;
  /** The worth of each offer that was weighed, by its id, with best play from there on. */
  readonly values: { readonly [offer: string]: number };
}

/** Weighs the default and the roller's own purchases. Nothing where there are none, or story costs have no worth. */
export function advise(_game: Game, _position: Position, _question: AdviceQuestion): Advice | undefined {
  throw new Refusal("blocked", "Advice is not built yet.");
}
