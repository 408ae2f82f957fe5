import { distinct } from "../../../base/collections.ts";
import type { Tier } from "../../../engine/game.ts";

// A chart is plain data. The worker makes it, and the drawing, the table and the saved files all read it.

export interface Series {
  readonly name: string;
  /** Any CSS colour. */
  readonly colour: string;
  /** For lettering on it, if not the colour of the page. */
  readonly ink?: string;
}

interface Captioned {
  /** Names the files that it saves as. */
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  readonly series: readonly Series[];
  readonly xLabel: string;
}

/** A `shift` is one chance less another. */
export type Unit = "chance" | "shift" | "amount";

export interface Point {
  /** Points of one panel are drawn together. A chart of one panel may call it "". */
  readonly panel: string;
  readonly series: string;
  readonly x: number | string;
  readonly y: number;
  /** What `y` counts, where panels count different things and so cannot share a scale. */
  readonly counts?: string;
  /** The tenth and the ninetieth percentile, around a mean. */
  readonly band?: readonly [number, number];
}

export interface PointChart extends Captioned {
  /** For each x, `shares` stacks the series in one bar, and `bars` gives each its own. */
  readonly kind: "lines" | "columns" | "shares" | "bars";
  readonly unit: Unit;
  readonly points: readonly Point[];
  /** The x that the inputs now stand at. */
  readonly marked?: number;
}

export interface Cell {
  readonly panel: string;
  readonly series: string;
  readonly x: number | string;
  readonly y: string;
}

export interface MapChart extends Captioned {
  readonly kind: "map";
  readonly yLabel: string;
  readonly cells: readonly Cell[];
}

export type Chart = PointChart | MapChart;

const COLOURS = 8;

/** Gives each name a colour. A `baseline` comes first, in grey. */
export function seriesOf(names: readonly string[], first: "baseline" | "peer" = "peer"): Series[] {
  return names.map((name, index) => {
    const rank = first === "baseline" ? index - 1 : index;
    return { name, colour: rank < 0 ? "var(--series-baseline)" : `var(--series-${rank % COLOURS})` };
  });
}

/** Deep at the extremes and pale around the line between miss and win, so that even seven tiers stay apart. */
export function tierSeries(tiers: readonly Tier[]): Series[] {
  return tiers.map((tier) => {
    const kin = tiers.filter(({ win }) => win === tier.win);
    const outward = (tier.win ? kin : kin.toReversed()).indexOf(tier);
    const depth = kin.length > 1 ? outward / (kin.length - 1) : 0.2;
    const side = tier.win ? "win" : "miss";
    const colour = `color-mix(in oklch, var(--near-${side}), var(--far-${side}) ${Math.round(depth * 100)}%)`;
    return { name: tier.label, colour, ink: depth > 0.7 ? "#ffffff" : "#14100c" };
  });
}

/** Leaves out the series that have nothing to show. */
export function drawnSeries(series: readonly Series[], points: readonly Point[]): Series[] {
  return series.filter(({ name }) => points.some((point) => point.series === name));
}

export function panelsOf(chart: Chart): string[] {
  return distinct((chart.kind === "map" ? chart.cells : chart.points).map(({ panel }) => panel));
}
