import { type Context, type Tier, text, type ValuesOf, whole } from "../../engine/toolkit.ts";
import type { Rules, Sheet } from "./sheet.ts";

const DISMAL: Tier = { id: "dismal", label: "Dismal Failure", win: false };
export const FAILURE: Tier = { id: "failure", label: "Failure", win: false };
export const SUCCESS: Tier = { id: "success", label: "Success", win: true };
export const IMPROVED: Tier = { id: "improved", label: "Improved Success", win: true };
export const tiers = [DISMAL, FAILURE, SUCCESS, IMPROVED];

export const target = {
  dc: whole("DC", { min: -99, max: 999, typical: 15, secret: true, help: "The total to meet or beat." }),
  bonus: whole("Bonus", { min: -99, max: 99, default: 0, help: "Added to the two dice." }),
};
export const setup = { ...target, about: text("What is at stake", { default: "", rare: true }) };

export type Setup = ValuesOf<typeof setup>;
export type At = Context<Sheet, Rules, Setup>;
export type Pair = { readonly high: number; readonly low: number };
export type State =
  | { readonly phase: "before" | "straight" | "advantage" }
  | ({ readonly phase: "rolled" | "third-die" } & Pair)
  | { readonly phase: "over"; readonly result: string; readonly spent: boolean };

export function tierOf(total: number, { setup, rules }: At): Tier {
  const margin = total + setup.bonus - setup.dc;
  if (margin >= 0) return margin >= rules.threshold ? IMPROVED : SUCCESS;
  return margin <= -rules.threshold ? DISMAL : FAILURE;
}

export function isBirthDouble({ high, low }: Pair, { sheet, rules }: At): boolean {
  return rules.doubles && high === low && high === sheet.birthMonth;
}

/** A straight roll, with or without +1. Doubles lift whichever tier the total reaches. */
export function straightTier(pair: Pair, added: number, at: At): Tier {
  const tier = tierOf(pair.high + pair.low + added, at);
  return isBirthDouble(pair, at) ? (tiers[tiers.indexOf(tier) + 1] ?? IMPROVED) : tier;
}

export function over(result: Tier, spent: boolean): State {
  return { phase: "over", result: result.id, spent };
}
