import type { At, Tally } from "./score.ts";

/** A throw that is due. */
export type Due =
  /** The nth of the set-up's dice; after the last, the Proficiency dice. */
  | { readonly roll: "opening"; readonly nth: number }
  | { readonly roll: "added"; readonly die: string }
  | { readonly roll: "strain-die"; readonly die: string; readonly spent: number; readonly pool: string };

export interface State {
  readonly due: Due | "choice" | "nothing";
  readonly tally: Tally;
  /** Dice brought in by Chi, Sway or Yarn. */
  readonly added: readonly string[];
  /** Dice that have made their one spend of Stress. */
  readonly spent: readonly string[];
  /** Dice that the fatigue rule has already Strained. */
  readonly tired: readonly string[];
}

export function diceInRoll({ added }: State, { setup }: At): readonly string[] {
  return added.length > 0 ? [...setup.dice, ...added] : setup.dice;
}
