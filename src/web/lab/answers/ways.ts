import { type WayToPlay, waysToPlay } from "../../../analysis/ways-to-play.ts";
import { distinct, grouped } from "../../../base/collections.ts";
import { same } from "../../../base/data.ts";
import { sentence } from "../../../base/words.ts";
import { parseOrder } from "../../../engine/order.ts";
import { quickOpening } from "../../../engine/quick.ts";
import { begin } from "../../../engine/run.ts";
import { type Series, seriesOf } from "../charts/chart.ts";
import type { Case } from "./answer.ts";
import { type Axis, along, axisOf, prospectAt } from "./axis.ts";
import { prospectOf, type Trial } from "./prospect.ts";

/** A way to play, as a series. */
export interface Way extends Series {
  /** One for each variant, since what can be afforded differs between them. */
  readonly trials: readonly Trial[];
}

interface Candidate {
  readonly label: string;
  /** The label, with the amount or the targets. */
  readonly name: string;
  readonly order: readonly string[];
  readonly blocked?: string;
}

const ASSUMED =
  "Each way to play buys its one thing wherever that is open, even on a win. Best play is choosier.";

/** Buying nothing, each thing that some variant can buy somewhere along the axis, and the user's own orders. */
export function waysOf(
  asked: Case,
  variants: readonly Case[] = [asked],
): { ways: Way[]; axis?: Axis; notes: string[] } {
  const { game } = asked;
  const unbought = variants.map(({ rules, inputs }): Trial => ({ rules, inputs, order: [] }));
  const rough = axisOf(asked, unbought);
  const buys = (trial: Trial): boolean => {
    const ends = rough ? [rough.from, rough.to].map((x) => prospectAt(game, trial, rough.key, x)) : [];
    return [prospectOf(game, trial), ...ends].some((prospect) => prospect && !prospect.idle);
  };
  const byVariant = variants.map((variant) => candidatesFor(withMostResults(variant, rough)));
  const open = [{ name: "Buy nothing", trials: unbought }];
  const closed: string[] = [];
  byVariant[0]?.forEach(({ label, name, blocked }, index) => {
    const alike = byVariant.map((candidates) => candidates[index] as Candidate);
    const trials = unbought.map((plain, variant) => {
      const trial = { ...plain, order: alike[variant]?.order ?? [] };
      return buys(trial) ? trial : plain;
    });
    const named = alike.every((candidate) => candidate.name === name) ? name : label;
    if (trials.some(({ order }) => order.length > 0)) open.push({ name: named, trials });
    else if (blocked) closed.push(sentence(blocked));
  });
  const series = seriesOf(
    open.map(({ name }) => name),
    "baseline",
  );
  return {
    ways: open.map(({ trials }, index) => ({ ...(series[index] as Series), trials })),
    axis: axisOf(
      asked,
      open.flatMap(({ trials }) => trials),
    ),
    notes: open.length > 1 ? [ASSUMED, ...closed] : closed,
  };
}

/** Where the axis adds results, a way to play has to name them all. An entry that is not on offer is passed over. */
function withMostResults(asked: Case, axis: Axis | undefined): Case {
  const { game, rules, inputs } = asked;
  if (!axis) return asked;
  const unbought = { rules, inputs, order: [] };
  const stops = along(game, unbought, axis);
  const most = Math.max(...stops.map(({ prospect }) => prospect.results));
  const widest = stops.find(({ prospect }) => prospect.results === most);
  if (!widest || most <= prospectOf(game, unbought).results) return asked;
  return { ...asked, inputs: { ...inputs, [axis.key]: widest.x } };
}

/** One for each option with a role and each order of the user's, whatever the inputs. */
function candidatesFor({ game, rules, inputs, settings }: Case): Candidate[] {
  const { ways, blocked } = waysToPlay(game, begin(game, quickOpening(game, rules, inputs)));
  const byOption = grouped(ways, ({ option }) => option);
  const offered = Object.entries(game.procedures.check.options).flatMap(
    ([id, { role, label }]): Candidate[] => {
      const found = byOption.get(id);
      if (found) return [together(label, found)];
      const reason = blocked.find((way) => way.label === label)?.reason;
      return role
        ? [{ label, name: label, order: [id], blocked: reason && `${label} is left out: ${reason}` }]
        : [];
    },
  );
  const own = distinct(settings.orders.filter(Boolean)).map((typed) => {
    const order = parseOrder(typed);
    const name = `“${typed}”`;
    return { label: name, name, order, blocked: prospectOf(game, { rules, inputs, order }).idle };
  });
  return [...offered, ...own];
}

/** One line for an option: its largest amount, on every target unless they all come to the same. */
function together(label: string, ways: readonly WayToPlay[]): Candidate {
  const largest = [...new Map(ways.map((way) => [way.target, way])).values()];
  const [first] = largest as [WayToPlay];
  if (largest.some(({ summary }) => !same(summary, first.summary))) {
    return { label, name: `${label}, on each`, order: distinct(largest.flatMap(({ order }) => order)) };
  }
  const amount = first.amount === undefined ? "" : ` (${first.amount})`;
  return {
    label,
    name: `${label}${amount}${first.order.length > 1 ? ", after a push" : ""}`,
    order: first.order,
  };
}
