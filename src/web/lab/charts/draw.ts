import * as Plot from "@observablehq/plot";
import { distinct } from "../../../base/collections.ts";
import { type Chart, panelsOf } from "./chart.ts";
import { mapPlot } from "./map-plot.ts";
import { columnsPlot, linesPlot } from "./point-plots.ts";
import { barsPlot, sharesPlot } from "./row-plots.ts";

export const PANEL_GAP = 20;

export interface Drawing {
  readonly columns: number;
  readonly panelWidth: number;
  readonly panels: readonly { readonly name: string; readonly svg: SVGSVGElement }[];
}

/** Draws each panel of a chart, at a size that shares `width` out among even rows. */
export function draw(chart: Chart, width: number): Drawing {
  const names = panelsOf(chart);
  const fit = Math.max(1, Math.floor((width + PANEL_GAP) / (narrowestPanel(chart) + PANEL_GAP)));
  const columns = Math.ceil(names.length / Math.ceil(names.length / fit));
  const panelWidth = Math.floor((width + PANEL_GAP) / columns - PANEL_GAP);
  const panels = names.map((name) => ({ name, svg: plotted(optionsFor(chart, name, panelWidth), chart) }));
  return { columns, panelWidth, panels };
}

function narrowestPanel(chart: Chart): number {
  if (chart.kind === "lines" || chart.kind === "shares") return 260;
  if (chart.kind !== "columns") return 380;
  return Math.min(380, Math.max(135, 54 + 27 * distinct(chart.points.map(({ x }) => x)).length));
}

function optionsFor(chart: Chart, panel: string, width: number): Plot.PlotOptions {
  if (chart.kind === "map") return mapPlot(chart, panel, width);
  return { lines: linesPlot, columns: columnsPlot, shares: sharesPlot, bars: barsPlot }[chart.kind](
    chart,
    panel,
    width,
  );
}

function plotted(options: Plot.PlotOptions, { series }: Chart): SVGSVGElement {
  const color = { domain: series.map(({ name }) => name), range: series.map(({ colour }) => colour) };
  const svg = Plot.plot({ ...options, color: { type: "ordinal", ...color } }) as SVGSVGElement;
  // A strict content security policy forbids Plot's own style element, so charts.css stands in for it.
  svg.querySelector("style")?.remove();
  svg.setAttribute("font-size", "12");
  svg.removeAttribute("font-family");
  // Plot labels groups that have no role. The chart's table speaks for it instead.
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  return svg;
}
