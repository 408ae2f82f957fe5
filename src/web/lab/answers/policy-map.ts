import type { Policy, PolicyCell } from "../../../analysis/policy.ts";
import { rollerResources } from "../../../analysis/series.ts";
import { figure, listOf } from "../../../base/words.ts";
import { quickOpening } from "../../../engine/quick.ts";
import { type Cell, distinct, type MapChart, seriesOf } from "../charts/chart.ts";
import { rounded } from "../charts/format.ts";
import type { Case } from "./answer.ts";

const NOTHING = "Buy nothing";

/** Situations down the side and one resource along the top, with the others held where they start. */
export function policyMap(
  { game, rules, inputs, settings }: Case,
  { check, resources, cells }: Policy,
): MapChart[] {
  const sheet = rollerResources(game, quickOpening(game, rules, inputs));
  const amounts = resources.map((_, index) => distinct(cells.map((cell) => cell.resources[index])).length);
  const across = amounts.indexOf(Math.max(...amounts));
  const held = resources.flatMap((label, index) => {
    const value = sheet.find((resource) => resource.label === label)?.value;
    return index === across ? [] : [{ index, value, words: `${label} ${figure(value ?? 0)}` }];
  });
  const slice = cells.filter((cell) => held.every(({ index, value }) => cell.resources[index] === value));
  if (slice.length === 0) return [];
  const cellOf = ({ situation, resources, take, isDefault, gain }: PolicyCell): Cell => ({
    panel: "",
    y: situation,
    x: resources[across] ?? "",
    series: isDefault ? NOTHING : take,
    detail: isDefault ? "" : `${rounded(gain, 3)} better than buying nothing`,
  });
  const drawn = slice.map(cellOf);
  const [, ...purchases] = seriesOf(distinct([NOTHING, ...drawn.map(({ series }) => series)]), "baseline");
  const where = held.length > 0 ? ` It is drawn at ${listOf(held.map(({ words }) => words))}.` : "";
  return [
    {
      id: "policy",
      kind: "map",
      title: `What to buy in check ${check} of ${settings.checks}`,
      note: `Find what happened, and then what you hold.${where}`,
      xLabel: resources[across] ?? "",
      yLabel: "Situation",
      series: [{ name: NOTHING, colour: "var(--idle)" }, ...purchases],
      cells: drawn,
    },
  ];
}
