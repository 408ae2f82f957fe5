import { blocked, counted, defineProcedure, done, pick, type Step } from "../../engine/toolkit.ts";
import { actionRoll, beforeTheRoll } from "./action-roll.ts";
import { afterTheRoll } from "./after-the-roll.ts";
import { dealing } from "./bargain.ts";
import { carry, simplify, situation } from "./hints.ts";
import { options } from "./options.ts";
import {
  type At,
  effectOf,
  MAX_OUTCOMES,
  nameOf,
  resultOf,
  type Setup,
  stakes,
  tiers,
  UNROLLED,
  wording,
} from "./outcomes.ts";
import { pricing } from "./push.ts";
import { beforeResisting, resistanceRoll } from "./resistance.ts";
import type { Rules, Sheet } from "./sheet.ts";
import type { Rolled, State } from "./state.ts";
import { rescue } from "./stress.ts";

function numbered<Value>(prefix: string, values: readonly Value[]): Record<string, Value> {
  return Object.fromEntries(values.map((value, index) => [`${prefix}${index + 1}`, value]));
}

function ending({ outcomes, crits }: Rolled, at: At): Step<State> {
  const { stress, edge, stressed } = at.sheet;
  const results = outcomes.map((outcome) => tiers[resultOf(outcome)].id);
  const effects = outcomes.map(({ shifts }, index) => effectOf(shifts, index, at));
  return done(results, {
    ...numbered("outcome", results),
    ...numbered("effect", effects),
    crits,
    stress,
    edge,
    stressed,
  });
}

const places = Array.from({ length: MAX_OUTCOMES }, (_, index) => index + 1);

export const check = defineProcedure<Sheet, Rules, Setup, State>({
  label: "Action roll",
  summary: "Roll a pool of d6 for one to four Outcomes, then Push Yourself on any that fall short.",
  setup: ({ sheet }) => ({ action: pick("Action", Object.keys(sheet.actions)), ...stakes, ...wording }),
  options,
  measures: {
    ...numbered(
      "outcome",
      places.map((place) => `Outcome ${place}`),
    ),
    ...numbered(
      "effect",
      places.map((place) => `Effect ${place}`),
    ),
    crits: "Crits",
    stress: "Stress",
    edge: "Edge",
    stressed: "Stressed",
  },
  risks: [
    { text: "this fills your Stress track", happens: (before, after) => after.stressed && !before.stressed },
  ],
  resultLabels: (at) =>
    at.setup.outcomes > 1
      ? places.slice(0, at.setup.outcomes).map((place) => nameOf(place - 1, at))
      : at.setup.names,
  start({ setup: { action, outcomes, names, effects, avoid } }) {
    const described = Math.max(names.length, effects.length, ...avoid);
    if (described > outcomes)
      return blocked(`Outcome ${described} is described, but the roll has ${counted(outcomes, "Outcome")}`);
    return {
      state: {
        phase: "before",
        outcomes: Array(outcomes).fill(UNROLLED),
        added: 0,
        helped: false,
        abilityUsed: false,
        setUp: false,
      },
      say: `${action}, for ${counted(outcomes, "Outcome")}.`,
    };
  },
  step(state, at) {
    switch (state.phase) {
      case "before":
        return beforeTheRoll(state, at);
      case "rolling":
        return actionRoll(state, at);
      case "rolled":
        return afterTheRoll(state, at);
      case "resisting":
        return beforeResisting(state, at);
      case "resistance-roll":
        return resistanceRoll(state, at);
      case "rescue":
        return rescue<State>(state, at);
      case "pricing":
        return pricing(state, at);
      case "bargain-asked":
      case "bargain-offered":
      case "setup-asked":
        return dealing(state, at);
      case "over":
        return ending(state, at);
    }
  },
  simplify,
  carry,
  situation,
});
