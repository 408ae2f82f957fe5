import fc from "fast-check";
import { expect, it } from "vitest";
import { DataMap, hashOf, same } from "./data.ts";
import { Recent } from "./recent.ts";
import { addition, figure, suggestion } from "./words.ts";

it("finds data by its content, whatever the order of keys", () => {
  const map = new DataMap();
  map.obtain({ a: 1, b: ["x"], c: undefined }, () => "first");
  expect(map.obtain({ b: ["x"], a: 1 }, () => "second")).toBe("first");
  expect(map.obtain({ b: ["y"], a: 1 }, () => "third")).toBe("third");
});

it("calls two values the same only if they are, and then hashes them alike", () => {
  const data = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, 1, "", "1", true, null),
      fc.array(tie("value"), { maxLength: 1 }),
      fc.dictionary(fc.constant("k"), tie("value")),
    ),
  })).value;
  fc.assert(
    fc.property(data, data, (a, b) => {
      expect(same(a, b)).toBe(JSON.stringify(a) === JSON.stringify(b));
      if (same(a, b)) expect(hashOf(a)).toBe(hashOf(b));
    }),
    { numRuns: 1000 },
  );
});

it("forgets the oldest entries of a full cache", () => {
  const cache = new Recent(2);
  for (const key of ["a", "b", "c"]) cache.obtain(key, () => "old");
  expect(["c", "b", "a"].map((key) => cache.obtain(key, () => "new"))).toEqual(["old", "old", "new"]);
});

it("writes figures, sums and suggestions", () => {
  expect([figure(-1234567.125), addition([5, 7, -1])]).toEqual(["−1,234,567.125", "5 + 7 − 1"]);
  expect([suggestion("Psuh", ["push", "accept"]), suggestion("xyz", ["a", "b"])]).toEqual([
    "did you mean push?",
    "use a or b.",
  ]);
});
