import {
  blocked,
  choice,
  counted,
  defineProcedure,
  done,
  type Move,
  roll,
  type Step,
  type Tier,
} from "../../engine/toolkit.ts";
import { damageFrom, damageInWords, tellDamage } from "./damage.ts";
import {
  diceOf,
  type Hand,
  type Lying,
  NONE_LYING,
  type Reading,
  readerFor,
  sizeOf,
  splitOffColour,
  stays,
} from "./dice.ts";
import { type At, attributeRolled, gatherDice, type Setup, setupFields } from "./setup.ts";
import { type Attribute, attributes, isBroken, type Rules, type Sheet } from "./sheet.ts";

export const tiers: readonly Tier[] = [
  { id: "failure", label: "Failure", win: false },
  { id: "success", label: "One success", win: true },
  { id: "two", label: "Two successes", win: true },
  { id: "three", label: "Three or more", win: true },
];
const TOP_TIER = tiers.length - 1;

/** What lies on the table, and how many pushes it took. */
interface SoFar extends Lying {
  readonly pushes: number;
}

/** While some dice are still loose. Only analysis throws them `by-colour`: see `simplify`. */
interface Rolling extends SoFar {
  readonly phase: "throwing" | "by-colour" | "deciding";
  readonly attribute: Attribute;
  readonly hand: Hand;
}

type Over = SoFar & { readonly phase: "over" | "accepted" };
type State = Rolling | Over;

function throwHand(state: Rolling, at: At): Step<State> {
  const { attribute, pushes } = state;
  const pushed = pushes > 0;
  const [thrown, waiting] = state.phase === "by-colour" ? splitOffColour(state.hand) : [state.hand];
  const land = (reading: Reading): Move<State> => {
    const sixes = state.sixes + reading.sixes;
    const baseOnes = state.baseOnes + reading.baseOnes;
    const gearOnes = state.gearOnes + reading.gearOnes;
    const hand = waiting ?? reading.loose;
    const phase = waiting ? state.phase : "deciding";
    return {
      state: hand
        ? { phase, sixes, baseOnes, gearOnes, pushes, attribute, hand }
        : { phase: "over", sixes, baseOnes, gearOnes, pushes },
      changes: pushed ? damageFrom(reading, attribute, at) : undefined,
      say: () => verdict(sixes) + (pushed ? tellDamage(reading, attribute, at, "The new 1s") : ""),
    };
  };
  return roll(
    diceOf(thrown),
    readerFor(at.rules, pushes >= at.rules.pushes),
    land,
    pushed
      ? { label: "Push", rerolls: ({ face, label }) => !stays(face, label, at.rules.rerollOnes) }
      : undefined,
  );
}

function verdict(sixes: number): string {
  return sixes > 0 ? `${counted(sixes, "success", "successes")}.` : "No 6: a failure.";
}

function pushOrAccept(state: Rolling, at: At): Step<State> {
  const { sixes, baseOnes, gearOnes, pushes, attribute, hand } = state;
  // The first push wakes the 1s that are lying there; later ones were paid for as they landed.
  const owed = pushes === 0 ? state : NONE_LYING;
  const due = damageInWords(owed, attribute, at);
  const atRisk = !at.rules.rerollOnes && hand.base + hand.gear > 0;
  return choice<State>("Push the roll?", [
    { id: "accept", take: () => ({ state: { phase: "accepted", sixes, baseOnes, gearOnes, pushes } }) },
    {
      id: "push",
      price: atRisk ? (due ? `${due}, and more for new 1s` : "damage for each new 1") : due,
      take: () => ({
        state: { ...state, phase: "throwing", pushes: pushes + 1 },
        changes: damageFrom(owed, attribute, at),
        say: () => `Pushes, with ${counted(sizeOf(hand), "die", "dice")}.${tellDamage(owed, attribute, at)}`,
      }),
    },
  ]);
}

function whyNoPush(state: Over, { pushes }: Rules): string {
  if (pushes === 0) return "the house rules allow no push";
  if (state.pushes >= pushes) return `a roll is pushed ${pushes === 1 ? "once" : `${pushes} times`} at most`;
  return state.phase === "accepted" ? "the result is accepted" : "no die can be rerolled";
}

function ending(state: Over, { sheet, rules }: At): Step<State> {
  const pushed = state.pushes > 0;
  const measures = {
    successes: state.sixes,
    attributeDamage: pushed ? state.baseOnes : 0,
    gearDamage: pushed ? state.gearOnes : 0,
    willpower: sheet.willpower,
  };
  const { id } = tiers[Math.min(state.sixes, TOP_TIER)] as Tier;
  return done([id], measures, whyNoPush(state, rules));
}

export const check = defineProcedure<Sheet, Rules, Setup, State>({
  label: "Roll",
  summary: "Roll base, skill and gear dice for 6s, and push the roll if you dare.",
  setup: setupFields,
  options: {
    accept: { label: "Accept it", when: "while the roll can be pushed" },
    push: {
      label: "Push the roll",
      role: "push",
      hint: "Keep the 6s and throw the loose dice again.",
      when: "while a die can be rerolled",
    },
  },
  measures: {
    successes: "Successes",
    attributeDamage: "Attribute damage",
    gearDamage: "Gear damage",
    willpower: "Willpower",
  },
  risks: [
    {
      text: "this leaves you Broken",
      happens: (before, after) => attributes.some((each) => isBroken(after[each]) && !isBroken(before[each])),
    },
    {
      text: "this wears your gear down to nothing",
      happens: (before, after) =>
        Object.entries(after.gear).some(
          ([name, { current }]) => current === 0 && before.gear[name]?.current !== 0,
        ),
    },
  ],
  situation(state) {
    if (state.phase !== "deciding") return undefined;
    const { sixes, baseOnes, gearOnes, hand } = state;
    const facts = { "loose dice": sizeOf(hand), "base 1s": baseOnes, "gear 1s": gearOnes };
    return { label: sixes > 0 ? "With a 6" : "With no 6", facts };
  },
  start(at) {
    const attribute = attributeRolled(at);
    if (!attribute) return blocked("a roll needs a skill or an attribute");
    const { hand, say } = gatherDice(attribute, at);
    if (sizeOf(hand) === 0)
      return { state: { phase: "over", ...NONE_LYING, pushes: 0 }, say: `${say} ${verdict(0)}` };
    return { state: { phase: "throwing", ...NONE_LYING, pushes: 0, attribute, hand }, say };
  },
  step(state, at) {
    switch (state.phase) {
      case "throwing":
      case "by-colour":
        return throwHand(state, at);
      case "deciding":
        return pushOrAccept(state, at);
      default:
        return ending(state, at);
    }
  },
  simplify(state, { rules }, { sees }) {
    // No choice follows the last throw, so its colours can fall one after another, and paths merge in between.
    const isLast = state.phase === "throwing" && state.pushes >= rules.pushes;
    const simple: State = isLast ? { ...state, phase: "by-colour" } : state;
    if (sees === "measures") return simple;
    const sixes = Math.min(state.sixes, sees === "wins" ? 1 : TOP_TIER);
    const owesDamage = state.phase === "deciding" && state.pushes === 0;
    return owesDamage ? { ...simple, sixes } : { ...simple, sixes, baseOnes: 0, gearOnes: 0 };
  },
});
