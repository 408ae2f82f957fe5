import { addition, type Move, roll, type Step } from "../../engine/toolkit.ts";
import { describeProposal } from "./costs.ts";
import { bonusOf, diceOf, type Reading, type Result, resultOf, TIERS, topTwo } from "./dice.ts";
import { rankIn } from "./sheet.ts";
import { type At, type Missed, type Over, type Pushing, type State, standsAsMiss } from "./state.ts";

const CONTEST_BASE = 13;

function fullDc({ setup }: At): number {
  return ("dc" in setup ? setup.dc : CONTEST_BASE + setup.defender) + setup.pressure;
}

export function pushedDc(at: At): number {
  return Math.max(at.rules.pushFloor, fullDc(at) - at.rules.pushDrop);
}

type Moves = Partial<Record<Result, Move<State>>>;
type Verdict = (faces: readonly number[]) => string;

/** "9 + 5 + 4 = 18 against DC 14: Success." */
function describeRoll(faces: readonly number[], bonus: number, dc: number, critical: boolean): string {
  const [first = 0, second = 0] = faces.toSorted((a, b) => b - a);
  const total = first + second + bonus;
  const margin = total < dc ? `, by ${dc - total}` : "";
  const verdict = `${TIERS[resultOf(total, dc)].label}${margin}${critical ? ", with a Partial Critical" : ""}`;
  return `${addition(bonus ? [first, second, bonus] : [first, second])} = ${total} against DC ${dc}: ${verdict}.`;
}

function rollAgainst(
  dc: number,
  at: At,
  land: (result: Result, critical: boolean, verdict: Verdict) => Move<State>,
  label?: string,
): Step<State> {
  const rank = rankIn(at.setup.skill, at.sheet);
  const bonus = bonusOf(rank);
  // Some forty readings end in six ways at most, and a move that is shared is followed once.
  const plain: Moves = {};
  const withCritical: Moves = {};
  const next = ({ topTwo, highestFace }: Reading): Move<State> => {
    const result = resultOf(topTwo + bonus, dc);
    const critical = highestFace && (result !== "miss" || at.rules.criticalOnMiss);
    const moves = critical ? withCritical : plain;
    moves[result] ??= land(result, critical, (faces) => describeRoll(faces, bonus, dc, critical));
    return moves[result];
  };
  return roll(
    diceOf(rank, at.setup.leverage),
    topTwo,
    next,
    label ? { label, rerolls: () => true } : undefined,
  );
}

export function firstRoll(at: At): Step<State> {
  return rollAgainst(fullDc(at), at, (result, critical, say) => {
    if (result !== "miss")
      return { state: { phase: "over", result, critical, cost: "none", secondCost: "none" }, say };
    const missed: Missed = { phase: "missed", critical };
    return { state: at.setup.closed ? standsAsMiss(missed, at.setup.closed) : missed, say };
  });
}

/** The new roll stands. A success keeps the cost minor, and a miss sends it to the Guide to be made major. */
export function reroll(state: Pushing, at: At): Step<State> {
  const { category, from } = state;
  const minor = [{ field: "costs", add: { severity: "minor", category, text: at.notes.cost ?? "" } }];
  const land = (result: Result, critical: boolean, verdict: Verdict): Move<State> => {
    if (result === "miss") {
      return {
        state: { ...state, phase: "escalating", from: { ...from, critical } },
        say: (faces) => `${verdict(faces)} The cost turns major.`,
      };
    }
    const over: Over = {
      phase: critical ? "benefit" : "over",
      result,
      critical,
      cost: from.taken ? "major" : "minor",
      secondCost: from.taken ? "minor" : "none",
    };
    return {
      state: over,
      changes: minor,
      say: (faces) => `${verdict(faces)} ${describeProposal(category, at.notes.cost)}`,
    };
  };
  return rollAgainst(state.dc, at, land, "Reroll");
}
