import {
  asking,
  type Blocked,
  blocked,
  choice,
  type Move,
  type Option,
  pick,
  type Step,
  text,
  whole,
} from "../../engine/toolkit.ts";
import { type At, canShift, describeOutcomes, nameOf, resultOf, revised, SUCCESS } from "./outcomes.ts";
import type { Before, Benefit, Dealing, Rolled, State } from "./state.ts";

const AFTER_THE_ROLL = {
  step: "A step up on an Outcome",
  effect: "A shift of Effect",
  words: "Only what is said",
};
const BEFORE_THE_ROLL = { die: "One more die", ...AFTER_THE_ROLL };

const PRICES = [
  "Someone notices.",
  "You leave evidence behind.",
  "You owe a favour.",
  "Something you carry breaks.",
];
const bargainNotes = { price: text("The price", { default: "", suggestions: PRICES }) };
const setupNotes = { how: text("How it is set up", { default: "" }) };

function describeBenefit({ benefit, outcome }: Benefit, at: At): string {
  const on = at.setup.outcomes > 1 ? ` on ${nameOf(outcome, at)}` : "";
  return {
    die: "one more die",
    step: `a step up${on}`,
    effect: `a shift of Effect${on}`,
    words: "what was said",
  }[benefit];
}

function granted(state: Before | Rolled, { benefit, outcome }: Benefit): Before | Rolled {
  if (benefit === "die") return state.phase === "before" ? { ...state, added: state.added + 1 } : state;
  const outcomes = revised(state.outcomes, outcome, ({ steps, shifts }) => ({
    steps: steps + (benefit === "step" ? 1 : 0),
    shifts: shifts + (benefit === "effect" ? 1 : 0),
  }));
  return { ...state, outcomes };
}

/** The GM picks a benefit. The default is a die before the roll, and after it a step on the first Outcome that needs one. */
function pickingBenefit(
  state: Before | Rolled,
  at: At,
  take: (benefit: Benefit) => Move<State>,
): Pick<Option<State>, "form" | "take"> {
  const wanting = state.outcomes.findIndex((outcome) => resultOf(outcome) < SUCCESS);
  const form = {
    benefit:
      state.phase === "before"
        ? pick("Benefit", BEFORE_THE_ROLL, { default: "die" })
        : pick<Benefit["benefit"]>("Benefit", AFTER_THE_ROLL as typeof BEFORE_THE_ROLL, {
            default: wanting < 0 ? "words" : "step",
          }),
    outcome: whole("On Outcome", {
      min: 1,
      max: state.outcomes.length,
      default: Math.max(0, wanting) + 1,
      rare: state.outcomes.length === 1,
    }),
  };
  return asking(form, ({ benefit, outcome }): Move<State> | Blocked => {
    const chosen = state.outcomes[outcome - 1];
    if (chosen && benefit === "step" && resultOf(chosen) === SUCCESS)
      return blocked("that Outcome is a success already");
    if (chosen && benefit === "effect" && !canShift(chosen, outcome - 1, at))
      return blocked("that Effect can go no further");
    return take({ benefit, outcome: outcome - 1 });
  });
}

/** A Devil's Bargain, or an ally's Setup. */
export function dealing(state: Dealing, at: At): Step<State> {
  const { next } = state;
  const refuse: Option<State> = { id: "refuse", take: () => ({ state: next, say: "The GM says no." }) };
  const decline: Option<State> = {
    id: "decline",
    take: () => ({ state: next, say: "Declines the bargain." }),
  };
  switch (state.phase) {
    case "setup-asked": {
      const setUp = pickingBenefit(next, at, (benefit) => ({
        state: { ...granted(next, benefit), setUp: true } as Before,
        say: `The Setup gives ${describeBenefit(benefit, at)}${at.notes.how ? `: ${at.notes.how}` : "."}`,
      }));
      return choice("What does the Setup give?", [
        { id: "grant-setup", notes: setupNotes, ...setUp },
        refuse,
      ]);
    }
    case "bargain-asked": {
      const offer = pickingBenefit(next, at, (benefit) => ({
        state: { phase: "bargain-offered", ...benefit, next },
        say: `The GM offers ${describeBenefit(benefit, at)}, at a price${at.notes.price ? `: ${at.notes.price}` : "."}`,
      }));
      return choice("What is the Devil's Bargain?", [
        { id: "offer", notes: bargainNotes, ...offer },
        refuse,
        decline,
      ]);
    }
    case "bargain-offered": {
      const struck = granted(next, state);
      const say = (): string =>
        `Takes the bargain.${struck.phase === "before" ? "" : ` ${describeOutcomes(struck.outcomes, at)}`}`;
      const agree = {
        id: "agree",
        price: at.notes.price || "the GM's price",
        take: () => ({ state: struck, say }),
      };
      return choice(`Take the bargain, for ${describeBenefit(state, at)}?`, [agree, decline]);
    }
  }
}
