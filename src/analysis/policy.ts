import { listOf } from "../base/words.ts";
import { Boxes, describeSpan, type Span } from "./boxes.ts";
import { flow } from "./flow.ts";
import type { Purchase } from "./purchases.ts";
import { byPoint, describeSituation, type Family, type Place } from "./situations.ts";
import { beats, type Picks } from "./solve.ts";
import type { Stage } from "./stage.ts";

/** What best play does in one situation, with the sheet standing one way. */
export interface PolicyCell {
  /** "After the roll: miss by 2, higher die 9", and then its parts. */
  readonly situation: string;
  readonly label: string;
  readonly facts: { readonly [name: string]: number };
  /** In the order of the policy's `resources`. */
  readonly resources: readonly number[];
  /** The option's label, with its amount if it has one. */
  readonly take: string;
  readonly isDefault: boolean;
  /** How much better than the default it is. */
  readonly gain: number;
  /** The chance that best play meets it in this check. */
  readonly chance: number;
}

/** Cells that call for the same purchase, in words. */
export interface PolicyRule {
  /** "miss by 2 or 3, with 6 Effort or more" */
  readonly when: string;
  readonly take: string;
  /** The chance that best play meets it in this check. */
  readonly chance: number;
}

/** Best play in one check of a series. Where a complete policy has no rule, buy nothing. */
export interface Policy {
  /** Counted from 1. */
  readonly check: number;
  /** The labels of the resources that can change. */
  readonly resources: readonly string[];
  /** Sorted by situation, as the rows of a map. */
  readonly cells: readonly PolicyCell[];
  readonly rules: readonly PolicyRule[];
  /** Whether the rules cover every purchase in the cells. Past a limit, the least likely are left out. */
  readonly complete: boolean;
}

/** How many rules a policy may have; fewer, once all that can come up in its check are covered. */
const MAX_RULES = { met: 40, unmet: 12 };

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
  const groups = families.map((family, rank) => {
    const places = family.places.filter(({ spots }) => !spots.some((spot) => Number.isNaN(values[spot])));
    const cells = places.map((place) => cellOf(weighed, place, reached));
    const takes = wordedByFact(weighed, places, cells, family.facts.length > 0);
    return {
      family,
      rank,
      cells,
      takes,
      boxes: new Boxes(
        places.map(({ point }) => point),
        takes,
      ),
    };
  });

  const purchases: { group: (typeof groups)[number]; index: number; cell: PolicyCell }[] = [];
  for (const group of groups) {
    group.cells.forEach((cell, index) => {
      if (!cell.isDefault) purchases.push({ group, index, cell });
    });
  }
  purchases.sort((a, b) => b.cell.chance - a.cell.chance);
  const covered = new Set<PolicyCell>();
  const rules: (PolicyRule & { rank: number; point: number[] })[] = [];
  for (const { group, index, cell } of purchases) {
    if (rules.length >= (cell.chance > 0 ? MAX_RULES.met : MAX_RULES.unmet)) break;
    if (covered.has(cell)) continue;
    const { spans, within } = group.boxes.around(index);
    const fresh = within.map((i) => group.cells[i] as PolicyCell).filter((inside) => !covered.has(inside));
    for (const inside of fresh) covered.add(inside);
    rules.push({
      when: describeBox(group.family, resources, spans),
      take: group.takes[index] as string,
      chance: fresh.reduce((sum, { chance }) => sum + chance, 0),
      rank: group.rank,
      point: spans.map(({ low }) => low),
    });
  }
  rules.sort((a, b) => a.rank - b.rank || byPoint(a.point, b.point));
  return {
    resources,
    cells: ([] as PolicyCell[]).concat(...groups.map(({ cells }) => cells)),
    rules: rules.map(({ when, take, chance }) => ({ when, take, chance })),
    complete: covered.size === purchases.length,
  };
}

function cellOf(
  weighed: Weighed,
  { situation, label, facts, resources, spots }: Place,
  reached: Float64Array,
): PolicyCell {
  const { stage, values, picks } = weighed;
  const takes: string[] = [];
  let [isDefault, gain, chance] = [true, 0, 0];
  for (const spot of spots) {
    const take = describePick(weighed, spot);
    if (!takes.includes(take)) takes.push(take);
    chance += reached[spot] as number;
    if (picks[spot] === 0) continue;
    isDefault = false;
    const accepted = stage.targets[stage.firstEdges[spot] as number] as number;
    gain = Math.max(gain, (values[spot] as number) - (values[accepted] as number));
  }
  // The game's words for a situation may leave out something that matters.
  const take = takes.length > 1 ? `${listOf(takes.sort(), "or")}, as the dice lie` : (takes[0] as string);
  return { situation, label, facts, resources, take, isDefault, gain, chance };
}

function pickAt({ stage, picks }: Weighed, spot: number): Purchase {
  return stage.purchases[(stage.firstEdges[spot] as number) + (picks[spot] as number)] as Purchase;
}

/** A target is named where it has a name, not a number, and some other one would be worse. */
function describePick(weighed: Weighed, spot: number): string {
  const { stage, values } = weighed;
  const { id, label, amount, target, targetLabel = target } = pickAt(weighed, spot);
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

/** Where an option's amount always equals the first fact, one rule can serve for every amount. */
function wordedByFact(
  weighed: Weighed,
  places: readonly Place[],
  cells: readonly PolicyCell[],
  hasFacts: boolean,
): string[] {
  const picked = places.map(({ spots }) => pickAt(weighed, spots[0] as number));
  const unrelated = new Set(
    picked.filter(({ amount }, i) => amount !== places[i]?.point[0]).map(({ id }) => id),
  );
  return cells.map(({ take }, i) => {
    const { id, amount } = picked[i] as Purchase;
    return hasFacts && !unrelated.has(id) ? take.replace(`${amount})`, "that much)") : take;
  });
}

function describeBox({ label, facts }: Family, resources: readonly string[], spans: Span[]): string {
  const amounts = spans.slice(0, facts.length).map((span) => describeSpan(span));
  const held = resources.flatMap(
    (name, i) => describeSpan(spans[facts.length + i] as Span, ` ${name}`) ?? [],
  );
  return describeSituation(label, facts, amounts) + (held.length > 0 ? `, with ${listOf(held)}` : "");
}
