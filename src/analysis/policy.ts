import { figure, listOf } from "../base/words.ts";
import { valueAt } from "../engine/sheets.ts";
import type { Choice } from "../engine/steps.ts";
import { boxAround, type Decision, describeSpan, type Span } from "./boxes.ts";
import { flow } from "./flow.ts";
import type { Node } from "./graph.ts";
import type { Model } from "./model.ts";
import type { Purchase } from "./purchases.ts";
import type { Solution } from "./solve.ts";
import { CHOICE, type Stage } from "./stage.ts";
import type { Gauge } from "./ways.ts";

/** What best play does in one situation, with the sheet standing one way. */
export interface PolicyCell {
  /** "miss by 2, higher die 9" */
  readonly situation: string;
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

const MAX_RULES = 40;

/** The choices that go by one label. A cell's point holds its facts, and then its resources. */
interface Kind {
  readonly label: string;
  readonly facts: readonly string[];
  readonly cells: Map<string, Cell>;
}

interface Cell extends Decision {
  readonly takes: Set<string>;
  take: string;
  isDefault: boolean;
  gain: number;
  chance: number;
}

/** `bySheet` is the chance of each sheet as the check begins. */
export function policyOf(
  { model, gauges }: { model: Model; gauges: readonly Gauge[] },
  solution: Solution,
  check: number,
  bySheet: Float64Array,
): Policy {
  const resources = gauges.map(({ label }) => label);
  const stage = model.stages[check - 1] as Stage;
  const kinds = kindsOf(stage, gauges, solution.weigh(check - 1), bySheet).map((kind) => ({
    ...kind,
    cells: [...kind.cells.values()].sort(byPoint),
  }));
  const cells = kinds.flatMap(({ label, facts, cells }) =>
    cells.map(({ point, take, isDefault, gain, chance }) => ({
      situation: situationOf(label, facts, point.slice(0, facts.length).map(figure)),
      resources: point.slice(facts.length),
      take,
      isDefault,
      gain,
      chance,
    })),
  );

  const purchases = kinds
    .flatMap((kind, rank) => kind.cells.flatMap((cell) => (cell.isDefault ? [] : [{ kind, rank, cell }])))
    .sort((a, b) => b.cell.chance - a.cell.chance);
  const uncovered = new Set(purchases.map(({ cell }) => cell));
  const rules: (PolicyRule & { rank: number; point: number[] })[] = [];
  for (const { kind, rank, cell } of purchases) {
    if (rules.length === MAX_RULES) break;
    if (!uncovered.has(cell)) continue;
    const { spans, within } = boxAround(cell, kind.cells);
    const chance = within.reduce((sum, covered) => sum + (uncovered.delete(covered) ? covered.chance : 0), 0);
    const point = spans.map(({ low }) => low);
    rules.push({ when: describeBox(kind, resources, spans), take: cell.take, chance, rank, point });
  }
  rules.sort((a, b) => a.rank - b.rank || byPoint(a, b));
  return {
    check,
    resources,
    cells,
    rules: rules.map(({ when, take, chance }) => ({ when, take, chance })),
    complete: uncovered.size === 0,
  };
}

/** Every choice of a check, filed by what a player can see of it, with those that come first in play first. */
function kindsOf(
  stage: Stage,
  gauges: readonly Gauge[],
  { values, picks }: ReturnType<Solution["weigh"]>,
  bySheet: Float64Array,
): Kind[] {
  const reached = flow(stage, picks, bySheet);
  const kinds = new Map<string, Kind>();
  for (let spot = 0; spot < stage.kinds.length; spot++) {
    if (stage.kinds[spot] !== CHOICE || Number.isNaN(values[spot])) continue;
    const { state, ledger } = stage.nodes[spot] as Node;
    const { procedure } = stage.graph;
    const { label, facts = {} } = procedure.situation?.(state, ledger.at) ?? {
      label: (procedure.step(state, ledger.at) as Choice<unknown>).ask.replace(/[?.]$/, ""),
    };
    const names = Object.keys(facts);
    const key = `${label}\n${names}`;
    const kind = kinds.get(key) ?? { label, facts: names, cells: new Map() };
    kinds.set(key, kind);

    const point = [
      ...Object.values(facts),
      ...gauges.map(({ path }) => Number(valueAt(ledger.at.sheet, path))),
    ];
    const first = stage.firstEdges[spot] as number;
    const take = describePurchase(stage.purchases[first + (picks[spot] as number)] as Purchase);
    const cell = kind.cells.get(`${point}`) ?? {
      point,
      takes: new Set(),
      take,
      isDefault: true,
      gain: 0,
      chance: 0,
    };
    kind.cells.set(`${point}`, cell);
    // The game's words for a situation may leave out something that matters.
    if (cell.takes.add(take).size > 1) cell.take = `${listOf([...cell.takes].sort(), "or")}, as the dice lie`;
    cell.chance += reached[spot] as number;
    if (picks[spot] === 0) continue;
    cell.isDefault = false;
    cell.gain = Math.max(
      cell.gain,
      (values[spot] as number) - (values[stage.targets[first] as number] as number),
    );
  }
  return [...kinds.values()].reverse();
}

function byPoint(a: Pick<Decision, "point">, b: Pick<Decision, "point">): number {
  const axis = a.point.findIndex((value, i) => value !== b.point[i]);
  return (a.point[axis] ?? 0) - (b.point[axis] ?? 0);
}

function describePurchase({ label, amount }: Purchase): string {
  return amount === undefined ? label : `${label} (${figure(amount)})`;
}

function situationOf(
  label: string,
  facts: readonly string[],
  amounts: readonly (string | undefined)[],
): string {
  const stated = facts.flatMap((fact, i) => (amounts[i] === undefined ? [] : [`${fact} ${amounts[i]}`]));
  return stated.length > 0 ? `${label}: ${stated.join(", ")}` : label;
}

function describeBox(
  { label, facts }: Omit<Kind, "cells">,
  resources: readonly string[],
  spans: Span[],
): string {
  const amounts = spans.slice(0, facts.length).map((span) => describeSpan(span));
  const held = resources.flatMap(
    (name, i) => describeSpan(spans[facts.length + i] as Span, ` ${name}`) ?? [],
  );
  return situationOf(label, facts, amounts) + (held.length > 0 ? `, with ${listOf(held)}` : "");
}
