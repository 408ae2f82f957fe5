import type { Chart } from "./chart.ts";
import { letterOf } from "./map-plot.ts";
import { dashOf } from "./point-plots.ts";

export const KEY_WIDTH = 26;

export function svgElement(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A sample of each series. There is none where the panels' own names say it all. */
export function legendOf({ kind, series }: Chart): { name: string; key: SVGElement }[] {
  if (kind === "columns" || (kind === "lines" && series.length === 1)) return [];
  return series.map(({ name, colour }, index) => {
    const stroke = { stroke: colour, "stroke-width": 2.5, "stroke-dasharray": dashOf(index) };
    const lettering = {
      fill: "var(--surface)",
      "font-size": 11,
      "font-weight": 700,
      "text-anchor": "middle",
    };
    const sample =
      kind === "lines"
        ? [svgElement("path", { d: `M0 8H${KEY_WIDTH}`, ...stroke })]
        : [
            svgElement("rect", { width: KEY_WIDTH, height: 16, rx: 3, fill: colour }),
            svgElement(
              "text",
              { x: KEY_WIDTH / 2, y: 12, ...lettering },
              kind === "map" ? letterOf(index) : "",
            ),
          ];
    return { name, key: svgElement("svg", { width: KEY_WIDTH, height: 16 }, ...sample) };
  });
}
