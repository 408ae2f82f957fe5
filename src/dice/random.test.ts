import { createCipheriv } from "node:crypto";
import { describe, expect, test } from "vitest";
import { pool } from "./dice.ts";
import { secureRandom, seededRandom, throwDice, throwDie } from "./random.ts";

/** Bytes as good as the system's, and the same on every run. */
function steadyBytes() {
  const cipher = createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16));
  return {
    getRandomValues: (words) =>
      new Uint8Array(words.buffer).set(cipher.update(Buffer.alloc(words.byteLength))),
  };
}

/** How many standard deviations the chi-squared of some throws lies from a fair die's (Wilson and Hilferty). */
function unfairness(sides, throwOne, perFace = Math.ceil(60_000 / sides) + 4) {
  const counts = new Uint32Array(sides);
  for (let i = 0; i < sides * perFace; i++) counts[throwOne(i) - 1]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - perFace) ** 2 / perFace, 0);
  const variance = 2 / (9 * (sides - 1));
  return Math.abs(Math.cbrt(chiSquared / (sides - 1)) - (1 - variance)) / Math.sqrt(variance);
}

const LIMIT = 3.5;

describe("fairness", () => {
  const sizes = [...Array.from({ length: 29 }, (_, i) => i + 2), 100, 1000, 10_000, 1_000_000];

  test.each([
    ["random bytes", () => secureRandom(steadyBytes())],
    ["a seed", () => seededRandom("fair")],
  ])("every size of die passes a chi-squared test on %s", (_, make) => {
    const random = make();
    expect(sizes.filter((sides) => unfairness(sides, () => throwDie(sides, random)) > LIMIT)).toEqual([]);
  });

  test("the test catches a byte taken modulo the sides", () => {
    const random = secureRandom(steadyBytes());
    expect(unfairness(20, () => ((random() & 255) % 20) + 1)).toBeGreaterThan(LIMIT);
  });

  test("neighbouring seeds begin with unrelated faces", () => {
    const firstTwo = (seed) => throwDice([pool(2, 12)], seededRandom(String(seed)));
    expect(unfairness(144, (seed) => firstTwo(seed).reduce((a, b) => 12 * (a - 1) + b), 100)).toBeLessThan(
      LIMIT,
    );
  });

  test("the words left over after an equal share for each face are drawn again", () => {
    const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
    expect(throwDie(6, () => words.shift())).toBe(6);
    expect(words).toEqual([]);
    expect(throwDie(6, () => 0)).toBe(1);
  });
});

test("a seed gives the dice that it has always given", () => {
  expect(
    throwDice([pool(8, 20), pool(2, 6), pool(1, 1_000_000)], seededRandom("pushroll")),
  ).toMatchInlineSnapshot(`
    [
      8,
      4,
      3,
      16,
      13,
      5,
      12,
      3,
      6,
      2,
      512481,
    ]
  `);
});
