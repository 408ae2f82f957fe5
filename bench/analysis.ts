import { figure } from "../src/base/words.ts";
import type { Check } from "./probes.ts";
import { probe } from "./processes.ts";
import { median, millis, type Row, rounded, type Section } from "./report.ts";

const [REALISTIC_MS, LARGEST_MS] = [5, 100];

const THREE_LARGE_DICE = {
  die: "4d10+4",
  stress: 40,
  secondDie: "7d6",
  secondStress: 35,
  thirdDie: "5d8",
  thirdStress: 30,
  difficulty: 70,
};

function cardsRow(game: string, size: string, inputs: Check["inputs"], limit = REALISTIC_MS): Row {
  return {
    name: `${game}, ${size}`,
    measure() {
      const times = probe("cards", { game, inputs });
      const slowest = Math.max(...times);
      return {
        cells: [String(times.length), millis(median(times)), millis(slowest), millis(limit)],
        holds: slowest < limit,
      };
    },
  };
}

export const cards: Section = {
  title: "The odds on one set of option cards",
  columns: ["Check", "Choices timed", "Median choice", "Slowest choice", "Target"],
  rows: [
    cardsRow("effort", "DC 15", { dc: 15, effort: 5, birthMonth: 6 }),
    cardsRow("24-system", "rank 3 with Leverage", { rank: 3, leverage: 2, dc: 18 }),
    cardsRow("keepers", "3 dice and 2 Outcomes", {
      action: 2,
      attribute: 2,
      outcomes: 2,
      stress: 2,
      edge: 1,
    }),
    cardsRow("t13", "2d6 with 8 Stress", { die: "2d6", stress: 8, difficulty: 9 }),
    cardsRow("year-zero", "7 dice", { base: 3, skill: 2, gear: 2 }),
    cardsRow("blades", "2 dice", { action: 2, attribute: 2, stress: 3 }),
    cardsRow(
      "keepers",
      "8 dice and 4 Outcomes",
      { action: 5, attribute: 4, outcomes: 4, edge: 2, allyEdge: 1 },
      LARGEST_MS,
    ),
    cardsRow("t13", "4d10+4, 7d6 and 5d8", THREE_LARGE_DICE, LARGEST_MS),
    cardsRow("t13", "the same in Pools", { ...THREE_LARGE_DICE, mode: "pools", difficulty: 25 }, LARGEST_MS),
    cardsRow("year-zero", "14 dice", { base: 6, skill: 5, gear: 3 }, LARGEST_MS),
  ],
};

/** Ten times, with room for noise. */
const MOST_GROWTH = 12;

function scalingRow(size: string, check: Check, checks: number): Row {
  return {
    name: `${check.game}, ${size}`,
    measure() {
      const [short = 0, long = 0] = probe("warmPlans", check, [checks, 10 * checks]);
      const cells = [
        figure(checks),
        millis(short),
        millis(long),
        `${rounded(long / short)}×`,
        `${MOST_GROWTH}×`,
      ];
      return { cells, holds: long <= MOST_GROWTH * short };
    },
  };
}

export const scaling: Section = {
  title: "Best play over ten times the checks",
  columns: ["Plan", "Checks", "Time", "Ten times as many", "Growth", "Target"],
  rows: [
    scalingRow("8 Effort", { game: "effort", inputs: { dc: 15, effort: 8 } }, 400),
    scalingRow(
      "2 Outcomes, Edge capped at 3",
      { game: "keepers", inputs: { action: 3, attribute: 3, outcomes: 2, edge: 1 }, rules: { edgeCap: 3 } },
      100,
    ),
    scalingRow("2d6 with 10 Stress", { game: "t13", inputs: { die: "2d6", stress: 10, difficulty: 9 } }, 100),
  ],
};
