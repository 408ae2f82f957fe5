import { addition, type Move, roll, type Step } from "../../engine/toolkit.ts";
import { describeProposal } from "./costs.ts";
import { bonusOf, diceOf, type Result, resultOf, TIERS, topTwo } from "./dice.ts";
import { rankIn } from "./sheet.ts";
import { type At, type Missed, type Over, type Pushing, type State, standsAsMiss } from "./state.ts";

const CONTEST_BASE = 13;

function fullDc({ setup }: At): number {
  return ("dc" in setup ? setup.dc : CONTEST_BASE + setup.defender) + setup.pressure;
}

export function pushedDc(at: At): number {
  return Math.max(at.rules.pushFloor, fullDc(at) - at.rules.pushDrop);
}

type Verdict = (faces: readonly number[]) => string;

function rollAgainst(
  dc: number,
  at: At,
  land: (result: Result, critical: boolean, verdict: Verdict) => Move<State>,
  label?: string,
): Step<State> {
  const rank = rankIn(at.setup.skill, at.sheet);
  const bonus = bonusOf(rank);
  return roll(
    diceOf(rank, at.setup.leverage),
    topTwo,
    (reading) => {
      const total = reading.topTwo + bonus;
      const result = resultOf(total, dc);
      const critical = reading.highestFace && (result !== "miss" || at.rules.criticalOnMiss);
      return land(result, critical, (faces) => {
        const kept = faces.toSorted((a, b) => b - a).slice(0, 2);
        const margin = result === "miss" ? `, by ${dc - total}` : "";
        const verdict = `${TIERS[result].label}${margin}${critical ? ", with a Partial Critical" : ""}`;
        return `${addition(bonus ? [...kept, bonus] : kept)} = ${total} against DC ${dc}: ${verdict}.`;
      });
    },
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
