import { type WayToPlay, waysToPlay } from "../../../analysis/ways-to-play.ts";
import { same } from "../../../base/data.ts";
import { sentence } from "../../../base/words.ts";
import { parseOrder } from "../../../engine/order.ts";
import { quickOpening } from "../../../engine/quick.ts";
import { begin } from "../../../engine/run.ts";
import { distinct, grouped, type Series, seriesOf } from "../charts/chart.ts";
import type { Case } from "./answer.ts";
import { type Axis, axisOf, prospectAt } from "./axis.ts";
import { prospectOf, type Trial } from "./prospect.ts";

/** A standing order, as a series. */
export interface Way extends Series {
  readonly order: readonly string[];
}

type Candidate = Omit<Way, "colour"> & { readonly blocked?: string };

const ASSUMED =
  "Each way to play buys its one thing wherever that is open, even on a win. Best play is choosier.";

/** Buying nothing, each thing that some variant can buy somewhere along the axis, and the user's own orders. */
export function waysOf(
  asked: Case,
  variants: readonly Case[] = [asked],
): { ways: Way[]; axis?: Axis; notes: string[] } {
  const { game } = asked;
  const trialsOf = ({ order }: Candidate): Trial[] =>
    variants.map(({ rules, inputs }) => ({ rules, inputs, order }));
  const candidates = candidatesFor(asked);
  const rough = axisOf(asked, candidates.slice(0, 1).flatMap(trialsOf));
  const buys = (trial: Trial): boolean =>
    !prospectOf(game, trial).idle ||
    (rough !== undefined &&
      [rough.from, rough.to].some((x) => {
        const there = prospectAt(game, trial, rough.key, x);
        return there && !there.idle;
      }));
  const open = candidates.filter((way) => trialsOf(way).some(buys));
  const colours = seriesOf(
    open.map(({ name }) => name),
    "baseline",
  );
  const closed = candidates.filter((way) => way.blocked && !open.includes(way));
  return {
    ways: open.map((way, index) => ({ ...way, ...(colours[index] as Series) })),
    axis: axisOf(asked, open.flatMap(trialsOf)),
    notes: [...(open.length > 1 ? [ASSUMED] : []), ...closed.map(({ blocked }) => sentence(blocked ?? ""))],
  };
}

function candidatesFor({ game, rules, inputs, settings }: Case): Candidate[] {
  const { ways, blocked } = waysToPlay(game, begin(game, quickOpening(game, rules, inputs)));
  const byOption = grouped(ways, ({ option }) => option);
  const offered = Object.entries(game.procedures.check.options).flatMap(
    ([id, { role, label }]): Candidate[] => {
      const found = byOption.get(id);
      if (found) return [together(label, found)];
      const reason = blocked.find((way) => way.label === label)?.reason;
      return role ? [{ name: label, order: [id], blocked: reason && `${label} is left out: ${reason}` }] : [];
    },
  );
  const own = distinct(settings.orders.filter(Boolean)).map((typed) => {
    const order = parseOrder(typed);
    return { name: `“${typed}”`, order, blocked: prospectOf(game, { rules, inputs, order }).idle };
  });
  return [{ name: "Buy nothing", order: [] }, ...offered, ...own];
}

/** One line for an option: its largest amount, on every target unless they all come to the same. */
function together(label: string, ways: readonly WayToPlay[]): Candidate {
  const largest = [...new Map(ways.map((way) => [way.target, way])).values()];
  const [first] = largest as [WayToPlay];
  if (largest.some(({ summary }) => !same(summary, first.summary))) {
    return { name: `${label}, on each`, order: distinct(largest.flatMap(({ order }) => order)) };
  }
  return { name: first.amount === undefined ? label : `${label} (${first.amount})`, order: first.order };
}
