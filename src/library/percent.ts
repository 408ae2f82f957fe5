import { Refusal } from "../base/refusal.ts";
import { quoted } from "../base/words.ts";
import { type Chance, percentOf, percent as percentOfChance } from "../dice/chance.ts";

/** "42%", of an exact chance or a number from 0 to 1. Only what is impossible reads 0%, and what is certain 100%. */
export function percent(chance: Chance | number, decimals = 0): string {
  if (typeof chance === "number") return percentOf(chance, decimals);
  if (typeof chance?.value === "number") return percentOfChance(chance, decimals);
  throw new Refusal("bad-input", `A percentage is made of a chance or a number, not ${quoted(chance)}.`);
}
