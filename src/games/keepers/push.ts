import {
  asking,
  type Blocked,
  blocked,
  choice,
  type Move,
  type Option,
  type Step,
  text,
  whole,
} from "../../engine/toolkit.ts";
import { type At, describeOutcome, nameOf, type Outcome, resultOf, revised, SUCCESS } from "./outcomes.ts";
import { resistancePrice } from "./resistance.ts";
import { abilitiesOf } from "./sheet.ts";
import type { Pricing, Rolled, State } from "./state.ts";
import { needsEdge, needsFreeBox, spendEdge, takeStress } from "./stress.ts";

function unpushable(outcome: Outcome): Blocked | undefined {
  if (outcome.pushed) return blocked("an Outcome is pushed once only");
  return resultOf(outcome) === SUCCESS ? blocked("it is a success already") : undefined;
}

function pushed(state: Rolled, index: number): Rolled {
  return {
    ...state,
    outcomes: revised(state.outcomes, index, ({ steps }) => ({ steps: steps + 1, pushed: true })),
  };
}

function told(how: string, next: Rolled, index: number, at: At): () => string {
  return () => `${how} ${describeOutcome(next.outcomes, index, at)}.`;
}

function pushByAbility(
  state: Rolled,
  index: number,
  stress: number,
  how: string,
  at: At,
): Move<State> | Blocked {
  const next = pushed(state, index);
  const full = stress > 0 ? needsFreeBox(at.sheet, at) : undefined;
  return full ?? takeStress({ who: at.self, stress }, next, at, told(how, next, index, at));
}

/** Each Outcome can be raised one step: by Stress, by Edge or by an Ability. */
export function pushOptions(state: Rolled, at: At): Option<State>[] {
  const { sheet, self } = at;
  const abilities = abilitiesOf(sheet, "fixed-price", "other");
  const price = resistancePrice(at);
  return state.outcomes.flatMap((outcome, index): Option<State>[] => {
    const target = String(index + 1);
    const targetLabel = nameOf(index, at);
    const byStress = (): Move<State> => {
      const next = pushed(state, index);
      const resisting: State = { phase: "resisting", helped: false, withAbility: true, next };
      return { state: resisting, say: told("Pushes, and must resist.", next, index, at) };
    };
    const byEdge = (): Move<State> => {
      const next = pushed(state, index);
      return { state: next, changes: [spendEdge(self)], say: told("Pushes with an Edge.", next, index, at) };
    };
    return [
      {
        id: "push",
        target,
        targetLabel,
        price,
        take: () => unpushable(outcome) ?? needsFreeBox(sheet, at) ?? byStress(),
      },
      {
        id: "edge-push",
        target,
        targetLabel,
        take: () => unpushable(outcome) ?? needsEdge(sheet) ?? byEdge(),
      },
      ...abilities.map(([name, { kind, stress }]): Option<State> => {
        const which = {
          target: abilities.length > 1 ? `${target}-${name}` : target,
          targetLabel: `${targetLabel}, by ${name}`,
        };
        const fixed = (): Move<State> | Blocked =>
          pushByAbility(state, index, stress, `Pushes with ${name}.`, at);
        const asked: Move<State> = {
          state: { phase: "pricing", outcome: index, next: state },
          say: `Calls on ${name}.`,
        };
        return kind === "fixed-price"
          ? { id: "ability-push", ...which, take: () => unpushable(outcome) ?? fixed() }
          : {
              id: "ability-other",
              ...which,
              price: "set by the GM",
              take: () => unpushable(outcome) ?? asked,
            };
      }),
    ];
  });
}

const priceForm = { stress: whole("Price in Stress", { max: 30, default: 0 }) };
const priceNotes = { price: text("Price in the story", { default: "" }) };

/** An Ability that does something else entirely: the GM words and prices it, and the player decides. */
export function pricing(state: Pricing, at: At): Step<State> {
  const { outcome, price, next } = state;
  const decline: Option<State> = {
    id: "decline",
    take: () => ({ state: next, say: "Thinks better of it." }),
  };
  if (price === undefined) {
    const setPrice = asking(priceForm, ({ stress }): Move<State> => {
      const story = at.notes.price ? `, and: ${at.notes.price}` : ".";
      return { state: { ...state, price: stress }, say: `The price is ${stress} Stress${story}` };
    });
    return choice<State>("What does the Ability cost?", [
      { id: "set-price", notes: priceNotes, ...setPrice },
      { id: "refuse", take: () => ({ state: next, say: "The GM says no." }) },
      decline,
    ]);
  }
  const agree: Option<State> = {
    id: "agree",
    take: () => pushByAbility(next, outcome, price, "Pays it.", at),
  };
  const affordable = price === 0 || !needsFreeBox(at.sheet, at);
  return choice("Pay the Ability's price?", affordable ? [agree, decline] : [decline, agree]);
}
