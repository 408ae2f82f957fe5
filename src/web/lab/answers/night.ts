import type { Plan, Way } from "../../../analysis/best-play/plan.ts";
import { distinct } from "../../../base/collections.ts";
import { counted, listOf } from "../../../base/words.ts";
import { drawnSeries, type Point, type PointChart, type Series } from "../charts/chart.ts";

const COLOURS = { best: "var(--series-0)", never: "var(--series-baseline)", always: "var(--series-1)" };

/** The resources from check to check, the trade of wins for story costs, and what is bought: those that a game has. */
export function nightCharts({ ways }: Plan, checks: number): PointChart[] {
  const series = ways.map(({ id, label }) => ({ name: label, colour: COLOURS[id] }));
  const note = `How many to expect in ${counted(checks, "check")}.`;
  const bars = (
    id: string,
    title: string,
    xLabel: string,
    counts: (way: Way) => [string, number][],
  ): PointChart => {
    const rows = distinct(ways.flatMap((way) => counts(way).map(([row]) => row)));
    const points = ways.flatMap((way) => {
      const own = new Map(counts(way));
      return own.size > 0 ? rows.map((x) => ({ panel: "", series: way.label, x, y: own.get(x) ?? 0 })) : [];
    });
    return {
      id,
      kind: "bars",
      title,
      note,
      unit: "amount",
      xLabel,
      series: drawnSeries(series, points),
      points,
    };
  };
  const charts = [
    tracksChart(ways, series),
    bars("trade", "The trade", "Count", ({ successes, costs }) => {
      const paid = Object.entries(costs).map(([cost, times]): [string, number] => [`Costs, ${cost}`, times]);
      return paid.length > 0 ? [["Wins", successes], ...paid] : [];
    }),
    bars("purchases", "What is bought", "Option", ({ purchases }) =>
      purchases.map(({ label, times }) => [label, times]),
    ),
  ];
  return charts.filter(({ points }) => points.length > 0);
}

function tracksChart(ways: readonly Way[], series: readonly Series[]): PointChart {
  const points = ways.flatMap(({ id, label: name, tracks }) =>
    tracks.flatMap(({ label, mean, low, high }) =>
      mean.map((y, x): Point => {
        const band = id === "best" ? ([low[x] ?? y, high[x] ?? y] as const) : undefined;
        return { panel: label, counts: label, series: name, x, y, band };
      }),
    ),
  );
  const banded = points.some(({ band }) => band && band[0] < band[1]);
  return {
    id: "night",
    kind: "lines",
    title: `${listOf(distinct(points.map(({ panel }) => panel)))} over the night`,
    note: `Each line is a mean.${banded ? " The band is best play’s 10th to 90th percentile." : ""}`,
    unit: "amount",
    xLabel: "Checks made",
    series,
    points,
  };
}
