import { type Context, list, pick, type Tier, text, type ValuesOf, whole } from "../../engine/toolkit.ts";
import type { Rules, Sheet } from "./sheet.ts";

export const tiers = [
  { id: "failure", label: "Failure", win: false },
  { id: "partial", label: "Partial success", win: false, partial: true },
  { id: "success", label: "Success", win: true },
] as const satisfies Tier[];

/** A die, or a result, as its place in `tiers`. */
export type Grade = 0 | 1 | 2;
export const FAILURE = 0;
export const PARTIAL = 1;
export const SUCCESS = 2;

export function gradeOf(face: number): Grade {
  if (face === 6) return SUCCESS;
  return face >= 4 ? PARTIAL : FAILURE;
}

export const MAX_OUTCOMES = 4;
const EFFECTS = ["none", "lesser", "standard", "great", "extreme"] as const;
const EFFECT_LABELS = {
  none: "None",
  lesser: "Lesser",
  standard: "Standard",
  great: "Great",
  extreme: "Extreme",
};
const each = { max: MAX_OUTCOMES, rare: true };

export const stakes = {
  outcomes: whole("Outcomes", {
    min: 1,
    max: MAX_OUTCOMES,
    default: 1,
    help: "Each after the first adds a die.",
  }),
  harm: whole("Dice lost to other Harm", { max: 20, default: 0, rare: true }),
  effects: list("Effect of each Outcome", pick("Effect", EFFECT_LABELS, { typical: "standard" }), {
    ...each,
    help: "Standard unless given.",
  }),
};

export const wording = {
  names: list("Name of each Outcome", text("Outcome", { maxLength: 60 }), each),
  avoid: list("Outcomes to avoid, not achieve", whole("Outcome", { min: 1, max: MAX_OUTCOMES }), {
    ...each,
    distinct: true,
    help: "By number. A shift in your favour lowers their Effect.",
  }),
};

export type Setup = ValuesOf<typeof stakes & typeof wording> & { readonly action: string };
export type At = Context<Sheet, Rules, Setup>;

export interface Outcome {
  readonly die: Grade;
  /** Steps up from the die, by a push or a bargain. */
  readonly steps: number;
  readonly pushed: boolean;
  /** Levels of Effect in the player's favour. */
  readonly shifts: number;
}

export const UNROLLED: Outcome = { die: FAILURE, steps: 0, pushed: false, shifts: 0 };

export function resultOf({ die, steps }: Outcome): Grade {
  return Math.min(SUCCESS, die + steps) as Grade;
}

export function revised(
  outcomes: readonly Outcome[],
  index: number,
  revise: (outcome: Outcome) => Partial<Outcome>,
): Outcome[] {
  return outcomes.map((outcome, i) => (i === index ? { ...outcome, ...revise(outcome) } : outcome));
}

export function nameOf(index: number, { setup }: At): string {
  return setup.names[index] ?? (setup.outcomes > 1 ? `Outcome ${index + 1}` : "The Outcome");
}

export function effectOf(shifts: number, index: number, { setup }: At): (typeof EFFECTS)[number] {
  const level =
    EFFECTS.indexOf(setup.effects[index] ?? "standard") +
    (setup.avoid.includes(index + 1) ? -shifts : shifts);
  return EFFECTS[Math.max(0, Math.min(EFFECTS.length - 1, level))] ?? "standard";
}

export function canShift({ shifts }: Outcome, index: number, at: At): boolean {
  return effectOf(shifts + 1, index, at) !== effectOf(shifts, index, at);
}

/** "Outcome 2: Success, with Great Effect" */
export function describeOutcome(outcomes: readonly Outcome[], index: number, at: At): string {
  const outcome = outcomes[index] ?? UNROLLED;
  const effect = effectOf(outcome.shifts, index, at);
  const name = at.setup.outcomes > 1 || at.setup.names.length > 0 ? `${nameOf(index, at)}: ` : "";
  const level = effect === "none" ? "no" : EFFECT_LABELS[effect];
  return `${name}${tiers[resultOf(outcome)].label}${effect === "standard" ? "" : `, with ${level} Effect`}`;
}

export function describeOutcomes(outcomes: readonly Outcome[], at: At): string {
  return outcomes.map((_, index) => `${describeOutcome(outcomes, index, at)}.`).join(" ");
}
