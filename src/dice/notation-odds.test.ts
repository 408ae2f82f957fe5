import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { everyFall } from "../../test/support/falls.ts";
import { chanceOf } from "./chance.ts";
import { parseNotation } from "./notation.ts";
import { notationOdds } from "./notation-odds.ts";
import { landNotation } from "./notation-roll.ts";

const odds = (text) => notationOdds(parseNotation(text));

function fractions({ outcomes, total }) {
  return outcomes.map(({ value, weight }) => [value, chanceOf(weight, total).fraction]);
}

function waysToFall({ dice }) {
  return dice.reduce((ways, { count, sides }) => ways * BigInt(sides) ** BigInt(count), 1n);
}

/** Lands every sequence of faces. */
function bruteForce(notation) {
  const falls = everyFall(notation.dice);
  const weights = new Map();
  for (const faces of falls) {
    const { total } = landNotation(notation, faces);
    weights.set(total, (weights.get(total) ?? 0n) + 1n);
  }
  const outcomes = [...weights].sort(([a], [b]) => a - b).map(([value, weight]) => ({ value, weight }));
  return { outcomes, total: BigInt(falls.length) };
}

const upTo = (max, min = 0) => fc.integer({ min, max });
const term = fc.oneof(
  { weight: 1, arbitrary: fc.oneof(upTo(20).map(String), fc.constant("d66")) },
  {
    weight: 4,
    arbitrary: fc
      .tuple(upTo(6), upTo(7, 1), fc.constantFrom("", "kh", "kl", "dh", "dl"), upTo(6))
      .map(([count, sides, pick, picked]) => `${count}d${sides}${pick && pick + (picked % (count + 1))}`),
  },
);
const smallNotation = fc
  .array(fc.tuple(fc.constantFrom("+", "-"), term), { minLength: 1, maxLength: 3 })
  .map((terms) => parseNotation(terms.flat().join("")))
  .filter((notation) => waysToFall(notation) <= 1500n);

test("the odds equal a count of every way that the dice can land", () => {
  fc.assert(
    fc.property(smallNotation, (notation) => {
      expect(fractions(notationOdds(notation))).toEqual(fractions(bruteForce(notation)));
    }),
    { numRuns: 300 },
  );
});

test("4d6 without the lowest has its well-known weights", () => {
  expect(odds("4d6dl1").outcomes.map(({ weight }) => Number(weight))).toEqual([
    1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21,
  ]);
});

describe("large questions", () => {
  const sumOfTotals = ({ outcomes }) =>
    outcomes.reduce((sum, { value, weight }) => sum + BigInt(value) * weight, 0n);

  test.each([
    ["1000d6", 1000, 6000],
    ["100d100", 100, 10_000],
    ["100d20kh50", 50, 1000],
    ["1000d6kh3", 3, 18],
    ["d10000", 1, 10_000],
    ["4d10000kh3", 3, 30_000],
    ["d1000000", 1, 1_000_000],
    ["50d6+50d8-10d4kh3", 88, 697],
  ])("%s counts every fall once, from %i to %i", (text, lowest, highest) => {
    const { outcomes, total } = odds(text);
    expect(total).toBe(waysToFall(parseNotation(text)));
    expect([outcomes[0].value, outcomes.at(-1).value]).toEqual([lowest, highest]);
    expect(outcomes.length).toBe(highest - lowest + 1);
  });

  test("the kept and the dropped dice add up to the whole pool, on average", () => {
    expect(sumOfTotals(odds("100d20kh37")) + sumOfTotals(odds("100d20kl63"))).toBe(1050n * 20n ** 100n);
  });

  test("a mixed sum has the sum of its dice's variances", () => {
    const { outcomes, total } = odds("200d6-100d20");
    const squares = outcomes.reduce((sum, { value, weight }) => sum + BigInt(value + 350) ** 2n * weight, 0n);
    expect(12n * squares).toBe((200n * 35n + 100n * 399n) * total);
  });

  test.each([
    ["1000d1000000", "more than 1,000,000 totals"],
    ["1000d100", "more than 30,000,000 digits"],
    ["1000d20kh900", "work budget"],
    ["2d100000kh1+2d100000kl1", "work budget"],
  ])("%s is refused, naming the limit", (text, limit) => {
    expect(() => odds(text)).toThrow(limit);
  });
});
