import {
  asking,
  blocked,
  choice,
  defineProcedure,
  done,
  instant,
  type Move,
  pick,
  text,
  whole,
} from "../../engine/toolkit.ts";
import type { Rules, Sheet } from "./sheet.ts";
import { spend } from "./spend.ts";

type State = { readonly phase: "asked" | "over" } | { readonly phase: "priced"; readonly cost: number };

const OVER: State = { phase: "over" };

export const flashback = defineProcedure<Sheet, Rules, { scene: string }, State>({
  label: "Flashback",
  summary: "Spend Effort on something that happened earlier. The GM sets its cost.",
  setup: () => ({ scene: text("What happened", { default: "" }) }),
  options: {
    "set-cost": { label: "Set its cost", by: "gm" },
    refuse: { label: "Refuse it", by: "gm" },
    pay: { label: "Pay for it", when: "once the GM has set a cost" },
    withdraw: { label: "Withdraw it", when: "once the GM has set a cost" },
  },
  measures: { effort: "Effort" },
  start: ({ setup }) => ({
    state: { phase: "asked" },
    say: `Asks for a Flashback${setup.scene ? `: ${setup.scene}` : "."}`,
  }),
  step(state, { sheet }) {
    if (state.phase === "asked") {
      const form = { cost: whole("Cost in Effort", { max: 99, default: 1 }) };
      const setCost = asking(
        form,
        ({ cost }): Move<State> => ({ state: { phase: "priced", cost }, say: `It costs ${cost} Effort.` }),
      );
      return choice<State>("What does the Flashback cost?", [
        { id: "set-cost", ...setCost },
        { id: "refuse", take: () => ({ state: OVER, say: "The GM refuses it." }) },
      ]);
    }
    if (state.phase !== "priced") return done([], { effort: sheet.effort });
    const pay = {
      id: "pay",
      take: () => spend(sheet, state.cost, { state: OVER, say: "The Flashback happens." }),
    };
    const withdraw = {
      id: "withdraw",
      take: () => ({ state: OVER, say: "Withdraws it, and pays nothing." }),
    };
    return choice<State>(
      `Pay ${state.cost} Effort?`,
      sheet.effort < state.cost ? [withdraw, pay] : [pay, withdraw],
    );
  },
});

export const gift = instant<Sheet, Rules, { gift: string }>({
  label: "Use a Gift",
  summary: "Spend Effort on a Gift, at the cost on the sheet.",
  setup({ sheet }) {
    const gifts = Object.keys(sheet.gifts);
    return { gift: pick("Gift", gifts, { default: gifts.length > 1 ? undefined : (gifts[0] ?? "") }) };
  },
  apply({ sheet, setup }) {
    const cost = sheet.gifts[setup.gift];
    return cost === undefined
      ? blocked(`${sheet.name} has no Gift`)
      : spend(sheet, cost, { say: `Uses the Gift “${setup.gift}”.` });
  },
});
