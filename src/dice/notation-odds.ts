import { quoted } from "../base/words.ts";
import type { Distribution } from "./distribution.ts";
import { keptSumOf } from "./kept-totals.ts";
import type { Notation } from "./notation.ts";
import { type Addend, added, type Count, countTotals, subtracted, sumOf } from "./totals.ts";

/** The exact chance of every total, in rising order. What is too large to count is refused at once. */
export function notationOdds({ terms, text }: Notation): Distribution<number> {
  const plain: Addend[] = [];
  const kept: Count[] = [];
  let modifier = 0;
  for (const term of terms) {
    if (term.kind === "number") {
      modifier += term.sign * term.value;
    } else if (term.kind === "d66") {
      for (const place of [10, 1]) plain.push({ count: term.count, sides: 6, worth: term.sign * place });
    } else if (term.keep) {
      const count = keptSumOf(term, term.keep);
      kept.push(term.sign < 0 ? subtracted(count) : count);
    } else {
      plain.push({ count: term.count, sides: term.sides, worth: term.sign });
    }
  }
  return countTotals([...kept, sumOf(plain, modifier)].reduce(added), quoted(text));
}
