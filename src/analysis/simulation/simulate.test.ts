import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyCheck, chancesUnder, exactUnder, gameOf, openingOf } from "../../../test/support/analysis.ts";
import { parseNotation } from "../../dice/notation.ts";
import { plan } from "../best-play/plan.ts";
import { estimateChance } from "./estimates.ts";
import { simulate, simulateNotation } from "./simulate.ts";

const last = (reports) => [...reports].at(-1);
const named = ({ estimates }, name) => estimates.find((estimate) => estimate.name === name);

/** Within two and a half intervals, or about five standard errors, and room for what is too rare to be seen. */
function expectNear({ value, low, high }, exact) {
  expect(Math.abs(value - exact)).toBeLessThan(1.25 * (high - low) + 0.01);
}

describe("a simulation", () => {
  it("agrees with the exact answer under a standing order", () => {
    fc.assert(
      fc.property(
        anyCheck(),
        fc.integer({ min: 1, max: 3 }),
        fc.string(),
        ({ game, opening, order }, checks, seed) => {
          const simulated = last(simulate(game, { opening, checks, choose: order, runs: 500, seed }));
          const exact = {
            ...exactUnder(game, opening, order, checks),
            ...(checks === 1 && chancesUnder(game, opening, order)),
          };
          for (const estimate of simulated.estimates.filter(
            ({ name }) => name.includes("=") || name in exact,
          )) {
            expectNear(estimate, exact[estimate.name]);
          }
        },
      ),
      { numRuns: 30 },
    );
  });

  it("agrees with the plan under best play", () => {
    fc.assert(
      fc.property(
        anyCheck(),
        fc.constantFrom("successes", "all"),
        fc.string(),
        ({ game, opening }, goal, seed) => {
          const aim = { goal, worth: game.storyCosts && { minor: 0.1, major: 0.3 } };
          const [best] = plan(game, { opening, checks: 3, ...aim, policyAt: [] }).ways;
          const simulated = last(simulate(game, { opening, checks: 3, ...aim, runs: 800, seed }));
          expectNear(named(simulated, goal), best[goal]);
          for (const [cost, count] of Object.entries(best.costs))
            expectNear(named(simulated, `${cost} costs`), count);
        },
      ),
      { numRuns: 20 },
    );
  });

  const effort = { opening: openingOf("effort", { dc: 15, effort: 4 }), checks: 1, runs: 5_000, seed: "a" };
  const simulated = (more) => last(simulate(gameOf("effort"), { ...effort, ...more }));

  it("follows differing checks and a resource that comes back", () => {
    const series = { checks: 6, setups: [{ dc: 12 }, { dc: 18 }], regain: { amount: 2, every: 2 } };
    const [best] = plan(gameOf("effort"), { ...effort, ...series, goal: "successes" }).ways;
    const answer = simulated({ ...series, goal: "successes" });
    expectNear(named(answer, "successes"), best.successes);
    expectNear(named(answer, "Effort"), best.tracks[0].mean.at(-1));
  });

  it("goes on from faces already rolled", () => {
    expectNear(named(simulated({ choose: ["retro-advantage"], rolled: [5, 7] }), "result=success"), 5 / 12);
    expect(() => simulated({ rolled: [5, 7], checks: 2 })).toThrow(/single check/);
  });

  it("repeats with its seed, and can be left at any report", () => {
    expect(simulated({})).toEqual(simulated({}));
    expect(simulated({ seed: "b" })).not.toEqual(simulated({}));
    const [first] = simulate(gameOf("effort"), { ...effort, runs: 1e9 });
    expect(first).toEqual(simulated({ runs: first.runs }));
  });

  it("says which entries no run took", () => {
    expect(simulated({ choose: ["advantage", "plus-one"] }).untaken).toEqual([
      expect.stringContaining("once per roll"),
    ]);
  });

  it("has no best play where story costs have no worth", () => {
    const question = {
      ...effort,
      opening: openingOf("24-system", { rank: 1, dc: 12 }),
      goal: "all",
    };
    expect(() => simulate(gameOf("24-system"), question)).toThrow(/what a minor and a major cost are worth/);
  });

  it("throws plain dice", () => {
    const answer = last(simulateNotation(parseNotation("2d20kh1+1"), { runs: 20_000, seed: "a" }));
    expectNear(named(answer, "total"), 14.825);
    expectNear(named(answer, "total=21"), 39 / 400);
  });
});

describe("an interval", () => {
  it("holds the true figure about 95 times in 100", () => {
    const hits = Array.from({ length: 400 }, (_, seed) => {
      const { low, high } = named(
        last(simulateNotation(parseNotation("1d6"), { runs: 100, seed: `${seed}` })),
        "total",
      );
      return low <= 3.5 && 3.5 <= high;
    }).filter(Boolean).length;
    expect(hits).toBeGreaterThan(364);
    expect(hits).toBeLessThan(394);
  });

  it("leaves room for what was never seen", () => {
    expect(estimateChance("x", 0, 100)).toMatchObject({ low: 0, high: expect.closeTo(0.037, 3) });
    expect(estimateChance("x", 50, 100)).toMatchObject({
      low: expect.closeTo(0.4038, 4),
      high: expect.closeTo(0.5962, 4),
    });
  });
});
