import { listOf } from "../../base/words.ts";
import { optionId } from "../../engine/options.ts";
import { flow } from "./flow.ts";
import { type PolicyRule, rulesOf } from "./policy-rules.ts";
import type { Purchase } from "./purchases.ts";
import type { Family, Place } from "./situations.ts";
import { beats, type Picks } from "./solve.ts";
import type { Stage } from "./stage.ts";

export type { PolicyRule };

/** What best play does in one situation, with the sheet standing one way. */
export interface PolicyCell {
  /** "After a miss: miss by 2, higher die 9", and then its parts. */
  readonly situation: string;
  readonly label: string;
  readonly facts: { readonly [name: string]: number };
  /** In the order of the policy's `resources`. */
  readonly resources: readonly number[];
  /** The option's label, with its amount if it has one. */
  readonly take: string;
  /** The same as the id of an offer. There are several where the situation leaves out something that matters. */
  readonly choose: readonly string[];
  readonly isDefault: boolean;
  /** How much better than the default it is. */
  readonly gain: number;
  /** The chance that best play meets it in this check. */
  readonly chance: number;
}

/** Best play in one check of a series. */
export interface Policy {
  /** Counted from 1. */
  readonly check: number;
  /** The labels of the resources that can change. */
  readonly resources: readonly string[];
  /** Sorted by situation, as the rows of a map. */
  readonly cells: readonly PolicyCell[];
  /** Follow the first that fits and can be paid for. Where a complete policy has none, buy nothing. */
  readonly rules: readonly PolicyRule[];
  /** Whether the rules cover every purchase in the cells. Past a limit, the least likely are left out. */
  readonly complete: boolean;
}

/** One check, with the worth of each spot and the picks of best play. */
export interface Weighed {
  readonly stage: Stage;
  readonly values: Float64Array;
  readonly picks: Picks;
}

/** `bySheet` is the chance of each sheet as the check begins. */
export function policyOf(
  weighed: Weighed,
  families: readonly Family[],
  resources: readonly string[],
  bySheet: Float64Array,
): Omit<Policy, "check"> {
  const { stage, values, picks } = weighed;
  const reached = flow(stage, picks, bySheet, new Float64Array(picks.length));
  const groups = families.map((family) => {
    const places = family.places.filter(({ spots }) => !spots.some((spot) => Number.isNaN(values[spot])));
    return { family, places, cells: places.map((place) => cellOf(weighed, place, reached)) };
  });
  const cells = ([] as PolicyCell[]).concat(...groups.map((group) => group.cells));
  return { resources, cells, ...rulesOf(weighed, groups, resources) };
}

function cellOf(
  weighed: Weighed,
  { situation, label, facts, resources, spots }: Place,
  reached: Float64Array,
): PolicyCell {
  const { stage, values, picks } = weighed;
  const takes: string[] = [];
  const choose: string[] = [];
  let [isDefault, gain, chance] = [true, 0, 0];
  for (const spot of spots) {
    const take = describePick(weighed, spot);
    if (!takes.includes(take)) takes.push(take);
    const picked = stage.picked(picks, spot);
    const id = optionId(picked, picked.amount);
    if (!choose.includes(id)) choose.push(id);
    chance += reached[spot] as number;
    if (picks[spot] === 0) continue;
    isDefault = false;
    const accepted = stage.targets[stage.firstEdges[spot] as number] as number;
    gain = Math.max(gain, (values[spot] as number) - (values[accepted] as number));
  }
  // The game's words for a situation may leave out something that matters.
  const take = takes.length > 1 ? `${listOf(takes.sort(), "or")}, as the dice lie` : (takes[0] as string);
  return { situation, label, facts, resources, take, choose, isDefault, gain, chance };
}

/** A target is named where it has a name, not a number, and some other one would be worse. */
function describePick(weighed: Weighed, spot: number): string {
  const { stage, values } = weighed;
  const { id, label, amount, target, targetLabel = target } = stage.picked(weighed.picks, spot);
  const details = amount === undefined ? [] : [String(amount)];
  for (
    let edge = stage.firstEdges[spot] as number;
    target && edge < (stage.firstEdges[spot + 1] as number);
    edge++
  ) {
    const other = stage.purchases[edge] as Purchase;
    if (other.id !== id || other.target === target || !Number.isNaN(Number(target))) continue;
    if (beats(values[spot] as number, values[stage.targets[edge] as number] as number)) {
      return `${label} (${[targetLabel, ...details].join(", ")})`;
    }
  }
  return amount === undefined ? label : `${label} (${amount})`;
}
