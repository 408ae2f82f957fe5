import { blocked, choice, type Move, type Option, type Step } from "../../engine/toolkit.ts";
import {
  type At,
  canShift,
  describeOutcome,
  describeOutcomes,
  type Grade,
  nameOf,
  revised,
  tiers,
} from "./outcomes.ts";
import { pushOptions } from "./push.ts";
import type { Rolled, State } from "./state.ts";
import { calmOptions } from "./stress.ts";

const FACES = ["1–3", "4–5", "6"] as const;

function shifted(state: Rolled, index: number): Rolled {
  const outcomes = revised(state.outcomes, index, ({ shifts }) => ({ shifts: shifts + 1 }));
  return { ...state, outcomes, shifts: state.shifts - 1 };
}

/** Shifts that the player has not placed go to the first Outcome that can take them. */
function accept(state: Rolled, at: At): Move<State> {
  let settled = state;
  while (settled.shifts > 0) {
    const index = settled.outcomes.findIndex((outcome, i) => canShift(outcome, i, at));
    if (index < 0) break;
    settled = shifted(settled, index);
  }
  const say = settled === state ? undefined : (): string => describeOutcomes(settled.outcomes, at);
  return { state: { ...settled, phase: "over", shifts: 0, spare: [] }, say };
}

function shiftOptions(state: Rolled, at: At): Option<State>[] {
  if (state.shifts === 0 || state.outcomes.length === 1) return [];
  return state.outcomes.map((outcome, index) => ({
    id: "shift",
    target: String(index + 1),
    targetLabel: nameOf(index, at),
    take() {
      if (!canShift(outcome, index, at)) return blocked("its Effect can go no further");
      const next = shifted(state, index);
      return { state: next, say: () => `${describeOutcome(next.outcomes, index, at)}.` };
    },
  }));
}

/** Until it is pushed, an Outcome may trade its die for another's, or for one that is unused. */
function swapOptions(state: Rolled, at: At): Option<State>[] {
  const { outcomes, spare } = state;
  const swap = (
    target: string,
    targetLabel: string,
    given: Record<number, Grade>,
    unused = spare,
  ): Option<State> => ({
    id: "swap",
    target,
    targetLabel,
    take() {
      const swapped = outcomes.map((outcome, index) => ({ ...outcome, die: given[index] ?? outcome.die }));
      return {
        state: { ...state, outcomes: swapped, spare: unused },
        say: () => `Moves the dice. ${describeOutcomes(swapped, at)}`,
      };
    },
  });
  const options: Option<State>[] = [];
  for (const [a, { die, pushed }] of outcomes.entries()) {
    if (pushed) continue;
    for (const [b, other] of outcomes.entries()) {
      if (b <= a || other.pushed || other.die === die) continue;
      options.push(
        swap(`${a + 1}-${b + 1}`, `${nameOf(a, at)} with ${nameOf(b, at)}`, { [a]: other.die, [b]: die }),
      );
    }
    for (const grade of outcomes.length > 1 ? new Set(spare) : []) {
      if (grade === die) continue;
      const unused = spare.with(spare.indexOf(grade), die).sort((x, y) => y - x);
      options.push(
        swap(
          `${a + 1}-${tiers[grade].id}`,
          `${nameOf(a, at)} with an unused ${FACES[grade]}`,
          { [a]: grade },
          unused,
        ),
      );
    }
  }
  return options;
}

export function afterTheRoll(state: Rolled, at: At): Step<State> {
  return choice<State>("Push Yourself, or let it stand?", [
    { id: "accept", take: () => accept(state, at) },
    ...pushOptions(state, at),
    ...shiftOptions(state, at),
    ...swapOptions(state, at),
    ...calmOptions(state, at),
    {
      id: "bargain",
      price: "the GM's price",
      take: () => ({ state: { phase: "bargain-asked", next: state }, say: "Asks for a Devil's Bargain." }),
    },
  ]);
}
