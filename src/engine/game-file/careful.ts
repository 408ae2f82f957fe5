import { isGroup } from "../../base/data.ts";
import type { Dice } from "../../dice/dice.ts";
import type { Reader } from "../../dice/readers.ts";
import type { Procedure } from "../game.ts";
import type { Done, Measures, Move, Option, Showing, Step } from "../steps.ts";
import * as toolkit from "../toolkit.ts";
import type { Untyped } from "./draft.ts";
import { frozen, unstorable } from "./plain-data.ts";

// No compiler has looked at a game file. So its slips are caught as it runs, on their own line where that can be.

function expectUse(holds: boolean, use: string): void {
  if (!holds) throw new Error(use);
}

function roll<State = Untyped, Reading = Untyped>(
  dice: Dice,
  reader: Reader<Reading>,
  next: (reading: Reading) => Move<NoInfer<State>>,
  showing?: Showing,
): Step<State> {
  expectUse(
    Array.isArray(dice) &&
      dice.every(isGroup) &&
      typeof reader?.add === "function" &&
      typeof next === "function",
    "the arguments of roll are a list of pools, a reader and a function, as in roll([pool(2, 6)], sum, (total) => ({ state: … }))",
  );
  return toolkit.roll(dice, reader, next, showing);
}

function choice<State = Untyped>(ask: string, options: readonly Option<NoInfer<State>>[]): Step<State> {
  expectUse(
    typeof ask === "string" &&
      Array.isArray(options) &&
      options.every((option) => typeof option?.take === "function"),
    'the arguments of choice are a question and a list of options, as in choice("Push?", [{ id: "accept", take: () => ({ state: … }) }])',
  );
  return toolkit.choice(ask, options);
}

function done(results: readonly string[] = [], measures?: Measures, whyNoPush?: string): Done {
  expectUse(Array.isArray(results), 'the first argument of done is a list of tiers, as in done(["success"])');
  return toolkit.done(results, measures, whyNoPush);
}

export const carefulToolkit = Object.freeze({ ...toolkit, roll, choice, done });

/** Hands a rule frozen data, so that one which writes to a sheet fails, where it would have charged someone unseen. */
export function carefully(procedure: Procedure): Procedure {
  return {
    ...procedure,
    start: (at) => procedure.start(frozen(at)),
    step(state, at) {
      expectUse(state !== undefined, "a move has no state: give it one, as in { state: { result: … } }");
      const fault = unstorable(state, "the state");
      if (fault) throw new Error(fault);
      return procedure.step(frozen(state), frozen(at));
    },
  };
}
