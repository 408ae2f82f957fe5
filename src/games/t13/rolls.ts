import { addition, figure, type Move, pool, roll, type Step, sum } from "../../engine/toolkit.ts";
import { type BoonDie, change, describeStrain, rollOf, strain } from "./boon-die.ts";
import { type At, added, describeTally, PROFICIENCY, type Tally } from "./score.ts";
import { dieOf, facetOf, type Sheet } from "./sheet.ts";
import type { Due, State } from "./state.ts";

type DueRoll<Kind> = Extract<Due, { roll: Kind }>;

/** "Fury: 3 + 4 − 1 = 6.", with the Failure Level of a −1. */
export function describeRoll(label: string, die: BoonDie, faces: readonly number[], sheet: Sheet): string {
  const terms = [...faces, die.plus, -die.strains].filter((term) => term !== 0);
  const total = terms.reduce((sum, term) => sum + term, 0);
  const level = total === -1 ? ` That is a Failure Level in ${facetOf(sheet, die.name) ?? "its Facet"}.` : "";
  return `${label}: ${terms.length > 1 ? `${addition(terms)} = ` : ""}${figure(total)}.${level}`;
}

interface Landing {
  readonly rolled: number;
  readonly tally: Tally;
  tell(faces: readonly number[]): string;
}

/** Throws a Boon Die into a pool. */
function rollDie(
  state: State,
  die: BoonDie,
  into: string,
  label: string,
  at: At,
  land: (landing: Landing) => Move<State>,
): Step<State> {
  const next = (faces: number): Move<State> => {
    const rolled = rollOf(die, faces);
    const scored = added(state.tally, into, rolled, at);
    const tally = rolled === -1 ? { ...scored, minusOnes: [...scored.minusOnes, die.name] } : scored;
    return land({ rolled, tally, tell: (faces) => describeRoll(label, die, faces, at.sheet) });
  };
  return roll([pool(die.count, die.sides, label)], sum, next, { label, joins: true });
}

export function openingRoll(state: State, { nth }: DueRoll<"opening">, at: At): Step<State> {
  const { dice, proficiency, bonus } = at.setup;
  const isLast = nth === dice.length - (proficiency > 0 ? 0 : 1);
  const onward = (tally: Tally, tell: Landing["tell"]): Move<State> => ({
    state: { ...state, tally, due: isLast ? "choice" : { roll: "opening", nth: nth + 1 } },
    say: (faces) => (isLast ? `${tell(faces)} ${describeTally(tally, at)}` : tell(faces)),
  });
  const name = dice[nth];
  if (name === undefined) {
    const land = (total: number): Move<State> =>
      onward(added(state.tally, PROFICIENCY, total, at), (faces) => `${PROFICIENCY}: ${faces.join(" + ")}.`);
    return roll([pool(proficiency, 6, PROFICIENCY)], sum, land, { label: PROFICIENCY, joins: true });
  }
  return rollDie(state, dieOf(at.sheet, name), name, name, at, ({ tally, tell }) => {
    if (nth > 0 || bonus === 0) return onward(tally, tell);
    return onward(added(tally, name, bonus, at), (faces) => `${tell(faces)} Bonus: ${figure(bonus)}.`);
  });
}

/** The fatigue rule's Strain comes after the roll, which it does not lower. */
export function addedRoll(state: State, { die: name }: DueRoll<"added">, at: At): Step<State> {
  const die = dieOf(at.sheet, name);
  const { fatigue } = at.rules;
  return rollDie(state, die, name, name, at, ({ tally, tell }) => ({
    state: { ...state, tally, due: "choice", tired: fatigue ? [...state.tired, name] : state.tired },
    changes: fatigue ? strain(die) : [],
    say: (faces) => `${tell(faces)}${fatigue ? ` ${describeStrain(die)}` : ""} ${describeTally(tally, at)}`,
  }));
}

/** The Stress is paid before the throw. A roll that reaches it takes no Strain, and brings Stress back up to the limit. */
export function strainDieRoll(
  state: State,
  { die: name, spent, pool }: DueRoll<"strain-die">,
  at: At,
): Step<State> {
  const die = dieOf(at.sheet, name);
  const toLimit = Math.min(die.strainLimit, die.stressLimit) - die.stress;
  const returned = [change(die, "stress", at.rules.relief === "to-limit" ? toLimit : Math.max(0, toLimit))];
  const strained = strain(die);
  return rollDie(state, die, pool, "Strain Die", at, ({ rolled, tally, tell }) => ({
    state: { due: "choice", tally, added: state.added, spent: state.spent, tired: state.tired },
    changes: rolled < spent ? strained : returned,
    say(faces) {
      const toll =
        rolled < spent
          ? `Under the ${spent} spent: ${describeStrain(die)}`
          : `It reaches the ${spent} spent: no Strain.`;
      return `${tell(faces)} ${toll} ${describeTally(tally, at)} The Referee may call for Drama.`;
    },
  }));
}
