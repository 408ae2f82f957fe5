import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOf, gcd, lcm, percent, ratio } from "./chance.ts";

test("a chance is in lowest terms, and whole at either end", () => {
  expect(chanceOf(60n, 144n)).toEqual({ fraction: "5/12", value: 5 / 12 });
  expect([0n, 6n ** 500n].map((weight) => chanceOf(weight, 6n ** 500n).fraction)).toEqual(["0", "1"]);
  expect(lcm(4n, 6n)).toBe(12n);
});

test("reducing by primes agrees with Euclid", () => {
  const power = fc.tuple(fc.constantFrom(2n, 6n, 7n, 20n, 100n, 10_007n), fc.bigInt(0n, 40n));
  const product = fc
    .array(power, { maxLength: 3 })
    .map((all) => all.reduce((n, [base, times]) => n * base ** times, 1n));
  fc.assert(
    fc.property(product, product, fc.bigInt(1n, 10n ** 6n), (total, shared, rest) => {
      const weight = shared * rest;
      fc.pre(weight < total);
      const common = gcd(total, weight);
      expect(chanceOf(weight, total).fraction).toBe(`${weight / common}/${total / common}`);
    }),
  );
});

test("a total that no dice make is still reduced", () => {
  const prime = 2n ** 61n - 1n;
  expect(chanceOf(2n * prime, 6n * prime).fraction).toBe("1/3");
});

test("a ratio holds past the range of a double", () => {
  expect(ratio(6n ** 1000n, 4n * 6n ** 1000n)).toBe(0.25);
});

test("only the impossible reads 0%, and only the certain 100%", () => {
  const shown = [0n, 1n, 420n, 999n, 1000n].map((weight) => percent(chanceOf(weight, 1000n)));
  expect(shown).toEqual(["0%", "<1%", "42%", ">99%", "100%"]);
  expect(percent(chanceOf(1n, 6n ** 1000n), 2)).toBe("<0.01%");
});
