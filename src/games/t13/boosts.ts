import {
  asking,
  type Blocked,
  blocked,
  type Change,
  type Move,
  type Option,
  whole,
} from "../../engine/toolkit.ts";
import { type BoonDie, describeStrain, strain } from "./boon-die.ts";
import { needsChi, spendChi } from "./chi.ts";
import { type At, added, describeTally } from "./score.ts";
import { dieOf, needsNoShock } from "./sheet.ts";
import { diceInRoll, type State } from "./state.ts";

const SCORE_PER_CHI = 2;
/** More can be spent by taking the option again. */
const MOST_CHI_AT_ONCE = 30;
const DIE_PRICES = { facet: 1, skill: 2, talent: 5, power: 7 };

const scoreForm = { score: whole("Score added", { min: 1, max: 99, default: 2 }) };
const priceForm = { price: whole("Price in Chi", { max: 99, default: 1 }) };

/** The Chi that makes up a miss, or as much towards it as can be spent at once. */
export function chiToMake(miss: number): number {
  return Math.min(Math.ceil(miss / SCORE_PER_CHI), MOST_CHI_AT_ONCE);
}

/** Score for one die of the roll, by Chi or as a boost by Sway or Yarn. */
export function scoreOptions(
  state: State,
  die: BoonDie,
  target: string | undefined,
  at: At,
): Option<State>[] {
  const boost = (score: number, how: string, paid: readonly Change[]): Move<State> => {
    const tires = at.rules.fatigue && !state.tired.includes(die.name);
    const tally = added(state.tally, die.name, score, at);
    return {
      state: { ...state, tally, tired: tires ? [...state.tired, die.name] : state.tired },
      changes: tires ? [...paid, ...strain(die)] : paid,
      say: () => `${how} adds ${score}.${tires ? ` ${describeStrain(die)}` : ""} ${describeTally(tally, at)}`,
    };
  };
  return [
    {
      id: "chi-score",
      target,
      amount: { label: "Chi", min: 1, max: Math.min(at.sheet.chi, MOST_CHI_AT_ONCE) },
      take: ({ amount }) =>
        needsChi(at.sheet, amount) ?? boost(amount * SCORE_PER_CHI, `${amount} Chi`, [spendChi(amount)]),
    },
    { id: "boost-score", target, ...asking(scoreForm, ({ score }) => boost(score, "Sway or Yarn", [])) },
  ];
}

/** Another of the sheet's dice joins the roll. */
export function addedDieOptions(state: State, at: At): Option<State>[] {
  const { sheet } = at;
  const inRoll = diceInRoll(state, at);
  return Object.entries(sheet.dice).flatMap(([target, { kind, type }]): Option<State>[] => {
    if (inRoll.includes(target)) return [];
    const add = (chi: number, how: string): Move<State> | Blocked =>
      needsChi(sheet, chi) ??
      needsNoShock(dieOf(sheet, target)) ?? {
        state: { ...state, due: { roll: "added", die: target }, added: [...state.added, target] },
        changes: [spendChi(chi)],
        say: `${how} adds ${target} to the roll.`,
      };
    const listed = kind === "facet" ? DIE_PRICES.facet : type && DIE_PRICES[type];
    return [
      {
        id: "chi-die",
        target,
        take: () => (listed ? add(listed, "Chi") : blocked(`the Referee sets the price of ${target}`)),
      },
      { id: "priced-die", target, ...asking(priceForm, ({ price }) => add(price, "Chi")) },
      { id: "boost-die", target, take: () => add(0, "Sway or Yarn") },
    ];
  });
}
