import fc from "fast-check";
import { expect, test } from "vitest";
import { everyFall } from "../../test/support/falls.ts";
import { pool } from "./dice.ts";
import { readings } from "./distribution.ts";
import { countAtLeast, highest, lowest, read, reader, sum } from "./readers.ts";

const labelled = reader({
  start: 0,
  add: (ones, face, { label }) => ones + (label === "gear" && face === 1 ? 1 : 0),
});

test("the readings equal a count of every way that the dice can fall", () => {
  const anyPool = fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 6 }), fc.constantFrom(undefined, "gear"));
  const anyReader = fc.constantFrom(sum, highest(2), lowest(1), countAtLeast(4), labelled);
  fc.assert(
    fc.property(anyReader, fc.array(anyPool, { maxLength: 3 }), (by, pools) => {
      const dice = pools.map((settings) => pool(...settings));
      const falls = everyFall(dice);
      const expected = {};
      for (const reading of falls.map((faces) => read(by, dice, faces)))
        expected[reading] = (expected[reading] ?? 0n) + 1n;
      const { outcomes, total } = readings(by, dice);
      expect(Object.fromEntries(outcomes.map(({ value, weight }) => [value, weight]))).toEqual(expected);
      expect(total).toBe(BigInt(falls.length));
    }),
  );
});

test("a sum is counted far past what a fold could reach", () => {
  expect(readings(sum, [pool(100, 100)]).outcomes).toHaveLength(9901);
});

test("a fold with too many tallies is refused", () => {
  expect(() => readings(highest(3), [pool(3, 2000)])).toThrow("too many ways to count exactly");
});

test("equal questions share one count", () => {
  expect(readings(highest(2), [pool(3, 12)])).toBe(readings(highest(2), [pool(3, 12)]));
});
