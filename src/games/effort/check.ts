import {
  addition,
  choice,
  defineProcedure,
  done,
  figure,
  highest,
  type Move,
  pool,
  roll,
  type Step,
  sum,
  type Tier,
} from "../../engine/toolkit.ts";
import { simplify, situation } from "./hints.ts";
import {
  type At,
  IMPROVED,
  over,
  type Pair,
  type Setup,
  type State,
  setup,
  straightTier,
  tierOf,
} from "./results.ts";
import type { Rules, Sheet } from "./sheet.ts";
import { spend } from "./spend.ts";

/** "5 + 7 = 12 against DC 15: Failure, by 3." */
function verdict(terms: readonly number[], result: Tier, at: At): string {
  const rolled = terms.reduce((total, term) => total + term);
  const { bonus, dc } = at.setup;
  const total = rolled + bonus;
  const against = `${addition(bonus ? [...terms, bonus] : terms)} = ${figure(total)} against DC ${figure(dc)}`;
  const unlifted = tierOf(rolled, at);
  if (unlifted !== result)
    return `${against}: ${unlifted.label}, lifted to ${result.label} by birth-month doubles.`;
  return `${against}: ${result.label}${total < dc ? `, by ${dc - total}` : ""}.`;
}

function beforeTheRoll({ sheet, rules }: At): Step<State> {
  return choice<State>("Spend Effort before the roll?", [
    { id: "roll", take: () => ({ state: { phase: "straight" } }) },
    {
      id: "advantage",
      take: () =>
        spend(sheet, rules.advantagePrice, {
          state: { phase: "advantage" },
          say: "Buys Advantage.",
        } as const),
    },
  ]);
}

function straightRoll(at: At): Step<State> {
  return roll([pool(2, 12)], highest(2), ([high = 0, low = 0]): Move<State> => {
    const result = straightTier({ high, low }, 0, at);
    return {
      state: result === IMPROVED ? over(result, false) : { phase: "rolled", high, low },
      say: (faces) => verdict(faces, result, at),
    };
  });
}

function advantageRoll(at: At): Step<State> {
  return roll([pool(3, 12)], highest(2), ([high = 0, low = 0]): Move<State> => {
    const result = tierOf(high + low, at);
    return { state: over(result, true), say: () => `Best two: ${verdict([high, low], result, at)}` };
  });
}

function afterTheRoll({ high, low }: Pair, at: At): Step<State> {
  const { sheet, rules } = at;
  const result = straightTier({ high, low }, 0, at);
  const plusOne = straightTier({ high, low }, 1, at);
  return choice<State>("Spend Effort on this roll?", [
    { id: "accept", take: () => ({ state: over(result, false) }) },
    {
      id: "plus-one",
      take: () =>
        spend(sheet, rules.plusOnePrice, {
          state: over(plusOne, true),
          say: () => `Buys +1: ${verdict([high, low, 1], plusOne, at)}`,
        }),
    },
    {
      id: "retro-advantage",
      warning:
        result === tierOf(high + low, at) ? undefined : "This gives up the doubles, so the result can fall.",
      take: () =>
        spend(sheet, rules.retroAdvantagePrice, {
          state: { phase: "third-die", high, low },
          say: "Buys Retro-Advantage.",
        } as const),
    },
  ]);
}

function thirdDie({ high, low }: Pair, at: At): Step<State> {
  const land = (third: number): Move<State> => {
    const second = Math.max(low, third);
    const result = tierOf(high + second, at);
    return {
      state: over(result, true),
      say: () => `Third die: ${third}. ${verdict([high, second], result, at)}`,
    };
  };
  return roll([pool(1, 12)], sum, land, { label: "Third die", joins: true, keep: { highest: 2 } });
}

export const check = defineProcedure<Sheet, Rules, Setup, State>({
  label: "Check",
  summary: "Roll 2d12 against a DC, and spend Effort on it once at most.",
  setup: () => setup,
  options: {
    roll: { label: "Roll 2d12", when: "before the roll" },
    advantage: {
      label: "Advantage",
      role: "boost",
      hint: "Three d12, of which the best two count.",
      when: "before the roll",
    },
    accept: { label: "Accept it", when: "after a straight roll" },
    "plus-one": {
      label: "+1 to the result",
      role: "push",
      hint: "Add 1 to the total.",
      when: "after the roll",
    },
    "retro-advantage": {
      label: "Retro-Advantage",
      role: "push",
      hint: "A third d12 joins, and the best two count.",
      when: "after the roll",
    },
  },
  measures: { result: "Result", effort: "Effort" },
  risks: [
    {
      text: "this leaves you with no Effort",
      happens: (before, after) => before.effort > 0 && after.effort === 0,
    },
  ],
  start: ({ setup }) => ({ state: { phase: "before" }, say: setup.about }),
  simplify,
  situation,
  step(state, at) {
    switch (state.phase) {
      case "before":
        return beforeTheRoll(at);
      case "straight":
        return straightRoll(at);
      case "advantage":
        return advantageRoll(at);
      case "rolled":
        return afterTheRoll(state, at);
      case "third-die":
        return thirdDie(state, at);
      case "over": {
        const capped =
          state.result === IMPROVED.id ? "nothing is above an Improved Success" : "the result is accepted";
        const whyNoPush = state.spent ? "Effort is spent once per roll" : capped;
        return done([state.result], { result: state.result, effort: at.sheet.effort }, whyNoPush);
      }
    }
  },
});
