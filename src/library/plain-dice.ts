import { type Chance, chanceOf } from "../dice/chance.ts";
import { parseNotation } from "../dice/notation.ts";
import { notationOdds } from "../dice/notation-odds.ts";
import { landNotation, type NotationRoll } from "../dice/notation-roll.ts";
import { throwDice } from "../dice/random.ts";
import { randomOf } from "./question.ts";
import { checkSettings } from "./settings.ts";

export interface DiceSettings {
  /** Real faces, one for each die in the order written. */
  readonly rolled?: readonly number[];
  readonly seed?: string | number;
}

/** Rolls plain notation such as "4d6kh3+2". */
export function rollDice(notation: string, settings: DiceSettings = {}): NotationRoll {
  checkSettings(settings, ["rolled", "seed"]);
  const parsed = parseNotation(String(notation));
  return landNotation(parsed, settings.rolled ?? throwDice(parsed.dice, randomOf(settings.seed)));
}

/** The exact chance of each total, lowest first. */
export function diceOdds(notation: string): { readonly total: number; readonly chance: Chance }[] {
  const { outcomes, total } = notationOdds(parseNotation(String(notation)));
  return outcomes.map(({ value, weight }) => ({ total: value, chance: chanceOf(weight, total) }));
}
