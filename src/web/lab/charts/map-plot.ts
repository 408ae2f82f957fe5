import * as Plot from "@observablehq/plot";
import { distinct } from "../../../base/collections.ts";
import type { Cell, MapChart } from "./chart.ts";
import { columnsOf } from "./figures.ts";
import { label } from "./format.ts";

const LETTER_WIDTH = 6.2;
const WIDEST_CELL = 72;

/** What stands in a cell beside its colour. The first series, which buys nothing, is left blank. */
export function letterOf(index: number): string {
  return index === 0 ? "" : String.fromCharCode(65 + ((index - 1) % 26));
}

export function mapPlot(chart: MapChart, panel: string, width: number): Plot.PlotOptions {
  const here = chart.cells.filter((cell) => cell.panel === panel);
  const rows = distinct(here.map(({ y }) => y));
  const columns = columnsOf(chart.cells);
  // What every row begins with is said once, in the corner.
  const opening = /^[^:]+: /.exec(rows[0] ?? "")?.[0] ?? "";
  const shared = rows.every((row) => row.startsWith(opening)) ? opening : "";
  const short = (row: string): string => row.slice(shared.length);
  const wanted = Math.max(shared.length, ...rows.map((row) => short(row).length)) * LETTER_WIDTH + 10;
  const marginLeft = Math.min(wanted, width * 0.46);
  const lines = Math.ceil(wanted / marginLeft);
  const rowHeight = lines > 1 ? 14 * lines + 10 : rows.length > 16 ? 16 : 28;
  const step = Math.min(WIDEST_CELL, (width - marginLeft) / columns.length);
  const every = [1, 2, 5, 10, 20].find((count) => count * step >= 16) ?? 50;
  const letters = new Map(chart.series.map(({ name }, index) => [name, letterOf(index)]));
  const title = ({ x, y, series }: Cell): string => [y, `${chart.xLabel} ${x}`.trim(), series].join("\n");
  return {
    width,
    height: 40 + rows.length * rowHeight,
    marginTop: 40,
    marginBottom: 0,
    marginLeft,
    marginRight: width - marginLeft - step * columns.length,
    x: {
      type: "band",
      axis: "top",
      domain: columns,
      ticks: columns.filter((_, index) => index % every === 0),
      tickFormat: label,
      tickSize: 0,
      label: chart.xLabel,
      labelAnchor: "center",
      padding: 0,
      round: false,
    },
    y: { type: "band", domain: rows, label: null, padding: 0 },
    marks: [
      Plot.text([shared.trim()], {
        frameAnchor: "top-left",
        textAnchor: "end",
        dx: -9,
        dy: -15,
        fontWeight: 700,
      }),
      Plot.axisY({
        tickSize: 0,
        tickFormat: short,
        lineWidth: lines > 1 ? (marginLeft - 10) / 13 : Infinity,
      }),
      Plot.cell(here, { x: "x", y: "y", fill: "series", inset: step < 8 ? 0 : 1, r: step < 8 ? 0 : 3 }),
      Plot.text(step < 13 ? [] : here, {
        x: "x",
        y: "y",
        text: ({ series }) => letters.get(series),
        fill: "var(--surface)",
        fontSize: 11,
        fontWeight: 700,
      }),
      Plot.tip(here, Plot.pointer({ x: "x", y: "y", title, lineHeight: 1.3, stroke: "var(--edge)" })),
    ],
  };
}
