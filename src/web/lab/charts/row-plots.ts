import * as Plot from "@observablehq/plot";
import { distinct } from "../../../base/collections.ts";
import type { Point, PointChart } from "./chart.ts";
import { shown } from "./format.ts";

// Each row has its name above it, so that long names fit a phone.

const NAME_HEIGHT = 22;
const BAR_HEIGHT = 18;

function rowPlot(
  here: readonly Point[],
  width: number,
  rowHeight: number,
  marks: Plot.Markish[],
): Plot.PlotOptions {
  const rows = distinct(here.map(({ x }) => x));
  const dy = (NAME_HEIGHT - rowHeight) / 2 + 1;
  const names = Plot.text(rows, { y: Plot.identity, frameAnchor: "left", dy, fontSize: 13, fontWeight: 500 });
  return {
    width,
    height: rows.length * rowHeight,
    margin: 0,
    x: { axis: null },
    y: { axis: null, type: "band", domain: rows, padding: 0 },
    marks: [...marks, names],
  };
}

export function sharesPlot(chart: PointChart, panel: string, width: number): Plot.PlotOptions {
  const here = chart.points.filter((point) => point.panel === panel && point.y > 0);
  const stack = { x: "y", y: "x", z: "series" };
  const text = ({ y }: Point): string => (y * width < 32 ? "" : shown(y, "chance", y * width < 52 ? 0 : 1));
  const title = ({ series, y }: Point): string => `${series}: ${shown(y, "chance")}`;
  const look = {
    fill: "series",
    stroke: "var(--surface)",
    strokeWidth: 1.5,
    r: 4,
    insetTop: NAME_HEIGHT,
    insetBottom: 2,
  };
  const inks = new Map(chart.series.map(({ name, ink }) => [name, ink ?? "var(--surface)"]));
  const fill = { value: ({ series }: Point) => inks.get(series), scale: null };
  const lettering = { fill, fontWeight: 600, dy: NAME_HEIGHT / 2 - 1, pointerEvents: "none" };
  return rowPlot(here, width, NAME_HEIGHT + 28, [
    Plot.barX(here, Plot.stackX({ ...stack, ...look, title })),
    Plot.text(here, Plot.stackX({ ...stack, ...lettering, text })),
  ]);
}

export function barsPlot({ points, series, unit }: PointChart, _: string, width: number): Plot.PlotOptions {
  const rowHeight = NAME_HEIGHT + series.length * BAR_HEIGHT + 8;
  const marks = series.flatMap(({ name }, index) => {
    const own = points.filter((point) => point.series === name);
    const insetTop = NAME_HEIGHT + index * BAR_HEIGHT;
    const insetBottom = rowHeight - insetTop - BAR_HEIGHT + 2;
    const text = ({ y }: Point): string => shown(y, unit);
    return [
      Plot.barX(own, { x: "y", y: "x", fill: "series", insetTop, insetBottom, r: 3 }),
      Plot.text(own, { x: "y", y: "x", text, textAnchor: "start", dx: 6, dy: (insetTop - insetBottom) / 2 }),
    ];
  });
  return { ...rowPlot(points, width, rowHeight, marks), marginRight: 44 };
}
