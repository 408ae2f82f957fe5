import {
  blocked,
  type Change,
  type Context,
  choice,
  counted,
  defineProcedure,
  done,
  type FieldsOf,
  figure,
  listOf,
  type Move,
  optional,
  pick,
  roll,
  type Scene,
  type Step,
  type Tier,
  text,
  whole,
} from "../../engine/toolkit.ts";
import { diceOf, type Hand, NO_DICE, type Reading, readerFor, sizeOf, stays } from "./dice.ts";
import {
  ATTRIBUTES,
  type Attribute,
  attributes,
  isBroken,
  MAX_WILLPOWER,
  type Rules,
  type Sheet,
} from "./sheet.ts";

export const tiers: readonly Tier[] = [
  { id: "failure", label: "Failure", win: false },
  { id: "success", label: "Success", win: true },
  { id: "two", label: "Two successes", win: true },
  { id: "three", label: "Three or more", win: true },
];
const TOP_TIER = tiers.length - 1;

export const modifier = whole("Modifier", {
  min: -10,
  max: 10,
  default: 0,
  help: "Skill dice that the GM adds or removes, help from allies included.",
});

type Setup = {
  readonly skill: string | undefined;
  readonly attribute: Attribute | undefined;
  readonly gear: string | undefined;
  readonly modifier: number;
  readonly about: string;
};
type At = Context<Sheet, Rules, Setup>;

/** The dice so far: the 6s and 1s that lie on the table, and the hand that is loose. */
interface State extends Reading {
  readonly phase: "throwing" | "thrown" | "over";
  readonly pushes: number;
  readonly attribute: Attribute;
}

function setupFields({ sheet }: Scene<Sheet, Rules>): FieldsOf<Setup> {
  const skills = Object.keys(sheet.skills);
  const typical = skills.length > 0 ? undefined : "strength";
  return {
    skill: optional(pick("Skill", skills, { typical: skills[0] })),
    attribute: optional(pick("Attribute", ATTRIBUTES, { typical, help: "The skill's own, if left out." })),
    gear: optional(pick("Gear", Object.keys(sheet.gear))),
    modifier,
    about: text("What is at stake", { default: "", rare: true }),
  };
}

function gearBonus({ sheet, setup }: At): number {
  return setup.gear === undefined ? 0 : (sheet.gear[setup.gear]?.current ?? 0);
}

function gatherDice(attribute: Attribute, level: number, at: At): Move<State> {
  const { sheet, setup } = at;
  const hand: Hand = {
    base: sheet[attribute].current,
    skill: Math.max(0, level + setup.modifier),
    gear: gearBonus(at),
  };
  const parts = [
    `${ATTRIBUTES[attribute]} ${hand.base}`,
    ...(setup.skill === undefined ? [] : [`${setup.skill} ${level}`]),
    ...(setup.gear === undefined ? [] : [`${setup.gear} +${hand.gear}`]),
    ...(setup.modifier === 0 ? [] : [`a modifier of ${figure(setup.modifier)}`]),
  ];
  const size = sizeOf(hand);
  return {
    state: { ...NO_DICE, ...hand, phase: size > 0 ? "throwing" : "over", pushes: 0, attribute },
    say: `${setup.about ? `${setup.about}: ` : ""}${listOf(parts)}, for ${counted(size, "die", "dice")}.`,
  };
}

/** After a push, a base 1 is one damage and one Willpower, and a gear 1 lowers the bonus. */
function damageFrom({ baseOnes, gearOnes }: Reading, attribute: Attribute, at: At): Change[] {
  const { sheet, setup } = at;
  const hurt = Math.min(baseOnes, sheet[attribute].current);
  const steeled = Math.min(baseOnes, MAX_WILLPOWER - sheet.willpower);
  const worn = Math.min(gearOnes, gearBonus(at));
  const changes: Change[] = [];
  if (hurt > 0) changes.push({ field: [attribute, "current"], by: -hurt });
  if (steeled > 0) changes.push({ field: "willpower", by: steeled });
  if (worn > 0) changes.push({ field: ["gear", setup.gear ?? "", "current"], by: -worn });
  return changes;
}

/** "2 damage to Strength and 1 to Axe" */
function damageInWords({ baseOnes, gearOnes }: Reading, attribute: Attribute, { setup }: At): string {
  const toAttribute = baseOnes > 0 ? [`${baseOnes} damage to ${ATTRIBUTES[attribute]}`] : [];
  return listOf([...toAttribute, ...(gearOnes > 0 ? [`${gearOnes} damage to ${setup.gear}`] : [])]);
}

function tellDamage(ones: Reading, attribute: Attribute, at: At): string {
  const damage = damageInWords(ones, attribute, at);
  const left = at.sheet[attribute].current;
  const broken = left > 0 && ones.baseOnes >= left ? ` ${at.sheet.name} is Broken.` : "";
  return damage && ` The 1s do ${damage}.${broken}`;
}

function throwHand(state: State, at: At): Step<State> {
  const { attribute, pushes } = state;
  const pushed = pushes > 0;
  const land = (reading: Reading): Move<State> => {
    const sixes = state.sixes + reading.sixes;
    const verdict = (): string =>
      sixes > 0 ? `${counted(sixes, "success", "successes")}.` : "No 6: a failure.";
    return {
      state: {
        sixes,
        baseOnes: state.baseOnes + reading.baseOnes,
        gearOnes: state.gearOnes + reading.gearOnes,
        base: reading.base,
        skill: reading.skill,
        gear: reading.gear,
        phase: sizeOf(reading) > 0 ? "thrown" : "over",
        pushes,
        attribute,
      },
      changes: pushed ? damageFrom(reading, attribute, at) : undefined,
      say: () => verdict() + (pushed ? tellDamage(reading, attribute, at) : ""),
    };
  };
  return roll(
    diceOf(state),
    readerFor(at.rules, pushes >= at.rules.pushes),
    land,
    pushed ? { label: "Push", rerolls: ({ face, label }) => !stays(face, label, at.rules) } : undefined,
  );
}

function pushOrAccept(state: State, at: At): Step<State> {
  const { attribute, pushes } = state;
  // The first push wakes the 1s that are lying there; later ones were paid for as they landed.
  const owed = pushes === 0 ? state : NO_DICE;
  const due = damageInWords(owed, attribute, at);
  const atRisk = !at.rules.rerollOnes && state.base + state.gear > 0;
  return choice<State>("Push the roll?", [
    { id: "accept", take: () => ({ state: { ...state, phase: "over" } }) },
    {
      id: "push",
      price: atRisk ? (due ? `${due}, and more for new 1s` : "damage for each new 1") : due,
      take: () => ({
        state: { ...state, phase: "throwing", pushes: pushes + 1 },
        changes: damageFrom(owed, attribute, at),
        say: () => `Pushes, with ${counted(sizeOf(state), "die", "dice")}.${tellDamage(owed, attribute, at)}`,
      }),
    },
  ]);
}

function whyNoPush(state: State, { pushes }: Rules): string {
  if (pushes === 0) return "the house rules allow no push";
  if (state.pushes >= pushes) return `a roll is pushed ${pushes === 1 ? "once" : `${pushes} times`} at most`;
  return sizeOf(state) > 0 ? "the result is accepted" : "no die can be rerolled";
}

function ending(state: State, { sheet, rules }: At): Step<State> {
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
  start(at) {
    const skill = at.setup.skill === undefined ? undefined : at.sheet.skills[at.setup.skill];
    const attribute = at.setup.attribute ?? skill?.attribute;
    return attribute
      ? gatherDice(attribute, skill?.level ?? 0, at)
      : blocked("a roll needs a skill or an attribute");
  },
  step(state, at) {
    if (state.phase === "throwing") return throwHand(state, at);
    return state.phase === "thrown" ? pushOrAccept(state, at) : ending(state, at);
  },
  simplify(state, _, { sees }) {
    if (sees === "measures") return state;
    const sixes = Math.min(state.sixes, sees === "wins" ? 1 : TOP_TIER);
    const settled = state.pushes > 0 || state.phase === "over";
    return settled ? { ...state, sixes, baseOnes: 0, gearOnes: 0 } : { ...state, sixes };
  },
});
