import { stringify } from "csv-stringify/browser/esm/sync";
import { distinct, grouped } from "../../../base/collections.ts";
import { type Chart, type MapChart, type PointChart, panelsOf } from "./chart.ts";

/** A chart's figures. The first `keys` columns say what a row is about. */
export interface Figures {
  readonly head: readonly (string | number)[];
  readonly keys: number;
  readonly rows: readonly (readonly (string | number | undefined)[])[];
}

export function figuresOf(chart: Chart): Figures {
  const { head, rows } = chart.kind === "map" ? mapFigures(chart) : pointFigures(chart);
  if (panelsOf(chart).some(Boolean)) return { head, keys: 2, rows };
  return { head: head.slice(1), keys: 1, rows: rows.map((row) => row.slice(1)) };
}

function pointFigures({ kind, points, series, xLabel }: PointChart): Omit<Figures, "keys"> {
  const banded = distinct(points.filter(({ band }) => band).map((point) => point.series));
  const bounds = banded.flatMap((name) => [`${name}, 10th percentile`, `${name}, 90th percentile`]);
  const rows = [...grouped(points, ({ panel }) => panel)].flatMap(([panel, inPanel]) =>
    Array.from(
      grouped(inPanel, ({ x }) => x),
      ([x, here]) => {
        const bySeries = new Map(here.map((point) => [point.series, point]));
        const bands = banded.flatMap((name) => bySeries.get(name)?.band ?? [undefined, undefined]);
        return [
          panel,
          x,
          ...series.map(({ name }) => bySeries.get(name)?.y ?? (kind === "shares" ? 0 : undefined)),
          ...bands,
        ];
      },
    ),
  );
  return { head: ["Panel", xLabel, ...series.map(({ name }) => name), ...bounds], rows };
}

function mapFigures({ cells, xLabel, yLabel }: MapChart): Omit<Figures, "keys"> {
  const columns = columnsOf(cells);
  const rows = [...grouped(cells, ({ panel }) => panel)].flatMap(([panel, inPanel]) =>
    Array.from(
      grouped(inPanel, ({ y }) => y),
      ([y, here]) => [panel, y, ...columns.map((x) => here.find((cell) => cell.x === x)?.series)],
    ),
  );
  return { head: ["Panel", yLabel, ...columns.map((x) => `${xLabel} ${x}`.trim())], rows };
}

export function columnsOf(cells: MapChart["cells"]): (number | string)[] {
  return distinct(cells.map(({ x }) => x)).sort((a, b) => Number(a) - Number(b));
}

/** Chances stay as shares of 1, at full precision. A label such as "+1 to the result" never becomes a formula. */
export function csvOf(chart: Chart): string {
  const { head, rows } = figuresOf(chart);
  return stringify([head, ...rows] as unknown[][], { bom: true, escape_formulas: true });
}
