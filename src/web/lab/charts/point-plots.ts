import * as Plot from "@observablehq/plot";
import { distinct, grouped } from "../../../base/collections.ts";
import { rounded } from "../../../base/words.ts";
import { type Point, type PointChart, panelsOf } from "./chart.ts";
import { label, ROUNDING, shown, signed } from "./format.ts";

/** Lines differ in more than colour. */
const DASHES = ["none", "7 4", "2 4", "10 4 2 4", "14 5", "4 2"];
const FEW_ENOUGH_FOR_DOTS = 13;

export function dashOf(index: number): string {
  return DASHES[index % DASHES.length] ?? "none";
}

function frame(chart: PointChart, here: readonly Point[], width: number): Plot.PlotOptions {
  const { unit, xLabel, kind } = chart;
  const values = chart.points
    .filter(({ counts }) => counts === here[0]?.counts)
    .flatMap(({ y, band = [] }) => [y, ...band]);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const alone = panelsOf(chart).length === 1;
  const ticks = {
    chance: (value: number): string => `${rounded(value * 100, 2)}%`,
    shift: (value: number): string => signed(value * 100, 2),
    amount: (value: number): string => rounded(value, 3),
  };
  return {
    width,
    height: Math.round(alone ? Math.min(310, Math.max(230, width * 0.4)) : Math.min(230, 110 + width * 0.28)),
    marginTop: kind === "columns" ? 18 : 12,
    marginRight: 12,
    marginBottom: 40,
    marginLeft: 42,
    x: { label: xLabel, labelAnchor: "center", labelArrow: "none", labelOffset: 36, tickSize: 4 },
    y: {
      domain: [low, unit === "chance" ? Math.min(1, high || 1) : high > low ? high : 0.01],
      nice: 5,
      ticks: alone ? 5 : 4,
      tickSize: 0,
      tickFormat: ticks[unit],
      label: null,
      grid: true,
    },
  };
}

/** Whole numbers at a round step, as many as have room. */
function wholeTicks(xs: readonly number[], width: number): number[] {
  const [low, high] = [Math.min(...xs), Math.max(...xs)];
  const room = Math.max(2, (width - 54) / (14 + 8 * Math.max(label(low).length, label(high).length)));
  const power = 10 ** Math.max(0, Math.floor(Math.log10((high - low) / room)));
  const step = [1, 2, 5, 10].map((times) => times * power).find((size) => (high - low) / size <= room) ?? 1;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** Every series' figure at the x under the pointer. */
function readout({ xLabel, unit }: PointChart, here: readonly Point[]): Plot.Markish[] {
  const stops = Array.from(
    grouped(here, ({ x }) => x),
    ([x, points]) => ({
      x,
      y: Math.max(...points.map(({ y }) => y)),
      text: [`${xLabel} ${label(x)}`, ...points.map(({ series, y }) => `${series}: ${shown(y, unit)}`)],
    }),
  );
  const title = ({ text }: { text: string[] }): string => text.join("\n");
  return [
    Plot.ruleX(stops, Plot.pointerX({ x: "x", strokeOpacity: 0.35 })),
    Plot.tip(stops, Plot.pointerX({ x: "x", y: "y", title, lineHeight: 1.3, stroke: "var(--edge)" })),
  ];
}

/** Off the axis, a line that lies under another gets a halo, or it would seem to be missing. */
function coincide(a: readonly Point[], b: readonly Point[]): boolean {
  return (
    a.length === b.length &&
    a.some(({ y }) => y !== 0) &&
    a.every(({ y }, index) => Math.abs(y - (b[index]?.y ?? 0)) < ROUNDING)
  );
}

export function linesPlot(chart: PointChart, panel: string, width: number): Plot.PlotOptions {
  const here = chart.points.filter((point) => point.panel === panel);
  const xs = distinct(chart.points.map(({ x }) => Number(x)));
  const options = frame(chart, here, width);
  const marked = here.filter(({ x }) => x === chart.marked);
  const lines = chart.series.map(({ name }) => here.filter(({ series }) => series === name));
  const position = { x: "x", y: "y" };
  return {
    ...options,
    x: { ...options.x, type: "linear", ticks: wholeTicks(xs, width), tickFormat: label, inset: 6 },
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.45 }),
      Plot.ruleX(marked.slice(0, 1), { x: "x", strokeOpacity: 0.09, strokeWidth: 12 }),
      Plot.areaY(
        here.filter(({ band }) => band),
        { x: "x", y1: ({ band }) => band[0], y2: ({ band }) => band[1], fill: "series", fillOpacity: 0.15 },
      ),
      Plot.line(
        lines.filter((line, index) => lines.slice(index + 1).some((later) => coincide(line, later))).flat(),
        { ...position, stroke: "series", strokeWidth: 8, strokeOpacity: 0.28 },
      ),
      lines.map((line, index) =>
        Plot.line(line, { ...position, stroke: "series", strokeWidth: 2.25, strokeDasharray: dashOf(index) }),
      ),
      Plot.dot(xs.length <= FEW_ENOUGH_FOR_DOTS ? here : [], { ...position, fill: "series", r: 2.75 }),
      Plot.dot(marked, { ...position, fill: "series", r: 5, stroke: "var(--surface)", strokeWidth: 1.5 }),
      readout(chart, here),
    ],
  };
}

export function columnsPlot(chart: PointChart, panel: string, width: number): Plot.PlotOptions {
  const here = chart.points.filter((point) => point.panel === panel);
  const xs = distinct(chart.points.map(({ x }) => x));
  const options = frame(chart, here, width);
  const numbers = xs.filter((x) => typeof x === "number").sort((a, b) => a - b);
  const domain = numbers.length > 0 ? numbers : xs;
  const step = (width - 54) / domain.length;
  const ticks = numbers.length > 0 && step < 24 ? wholeTicks(numbers, width) : domain;
  const text = ({ y }: Point): string => shown(y, chart.unit, 0);
  return {
    ...options,
    x: {
      ...options.x,
      type: "band",
      domain,
      ticks,
      tickFormat: label,
      padding: step < 5 ? 0 : 0.16,
      round: false,
    },
    marks: [
      Plot.barY(here, { x: "x", y: "y", fill: "series", ry1: Math.min(3, step / 5) }),
      Plot.text(step < 26 ? [] : here.filter(({ y }) => y > 0), {
        x: "x",
        y: "y",
        text,
        dy: -8,
        fontSize: 11,
      }),
      Plot.ruleY([0], { strokeOpacity: 0.45 }),
      readout(chart, here),
    ],
  };
}
