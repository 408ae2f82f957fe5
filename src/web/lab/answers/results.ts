import { storyCostsOf } from "../../../analysis/aim.ts";
import { listOf } from "../../../base/words.ts";
import { drawnSeries, type PointChart, type Series } from "../charts/chart.ts";
import { shown, signed } from "../charts/format.ts";
import type { Answer, Case, Headline } from "./answer.ts";
import { oddsCommand, sweepCommand } from "./commands.ts";
import { Curves, type Line, sharesOf } from "./curves.ts";
import { chanceIn, meanOf, type Prospect, prospectOf, type Spread } from "./prospect.ts";
import { waysOf } from "./ways.ts";

type Played = { readonly name: string; readonly prospect: Prospect };

/** The result tiers or the cost, with a series for each way to play. */
export function byWayToPlay(asked: Case, view: "results" | "cost"): Answer {
  const { game } = asked;
  const { ways, axis, notes } = waysOf(asked);
  const lines = ways.flatMap(({ name, trials }) =>
    trials.map((trial): Line => ({ panel: "", series: name, trial })),
  );
  const played = lines.map(({ series, trial }) => ({ name: series, prospect: prospectOf(game, trial) }));
  const curves = axis && new Curves(game, lines, ways, axis);
  const charts =
    view === "results"
      ? [...(curves?.wins() ?? []), sharesOf(game, lines, "Way to play"), ...(curves?.tiers() ?? [])]
      : [...spreads(asked, played, ways), ...(curves?.costs() ?? [])];
  return {
    headlines: view === "results" ? played.map(winLine) : played.slice(1).map((way) => costLine(asked, way)),
    charts,
    lead:
      charts.length === 0 ? "With these inputs, nothing can be bought that has a cost to count." : undefined,
    axis,
    notes: [...notes, ...(curves?.notes ?? [])],
    commands: [oddsCommand(asked), ...lines.flatMap(({ trial }) => sweepCommand(asked, axis, trial.order))],
  };
}

function winLine({ name, prospect }: Played, index: number, [first]: readonly Played[]): Headline {
  const gain = prospect.win - (first?.prospect.win ?? 0);
  const note =
    index === 0 ? "chance of a win" : gain === 0 ? "no more wins" : `${signed(gain * 100, 1)} points`;
  return { label: name, figure: shown(prospect.win, "chance"), note };
}

function costLine({ game }: Case, { name, prospect }: Played): Headline {
  const stories = storyCostsOf(game).flatMap((cost, index) => {
    const chance = chanceIn(prospect.storyCost, index + 1);
    return chance > 0 ? [`${shown(chance, "chance")} ${cost}`] : [];
  });
  const means = Array.from(prospect.changes, ([label, spread]) => ({ label, mean: meanOf(spread) }))
    .filter(({ mean }) => mean !== 0)
    .sort((a, b) => Math.abs(b.mean) - Math.abs(a.mean))
    .map(({ label, mean }) => `${signed(mean, 2)} ${label}`);
  const [figure = "No change", ...others] = [...stories.toReversed(), ...means];
  const lead = stories.length > 0 ? "as a cost" : "on average";
  return { label: name, figure, note: others.length > 0 ? `${lead}, and ${listOf(others)}` : lead };
}

/** For each thing that can be paid, a panel for each way to play in which it is. */
function spreads({ game }: Case, played: readonly Played[], series: readonly Series[]): PointChart[] {
  const chartOf = (
    of: string,
    xLabel: string,
    read: (prospect: Prospect) => Spread,
    names?: readonly string[],
  ): PointChart[] => {
    const paying = played.filter(({ prospect }) => chanceIn(read(prospect), 0) < 1);
    const amounts = paying.flatMap(({ prospect }) => read(prospect).map(({ value }) => value));
    const [low, high] = [Math.min(0, ...amounts), Math.max(0, ...amounts)];
    const xs = Array.from({ length: high - low + 1 }, (_, step) => low + step);
    const points = paying.flatMap(({ name, prospect }) =>
      xs.map((x) => ({ panel: name, series: name, x: names?.[x] ?? x, y: chanceIn(read(prospect), x) })),
    );
    if (points.length === 0) return [];
    const title = `The spread of the cost: ${of}`;
    return [
      {
        id: `spread-${of}`,
        kind: "columns",
        title,
        unit: "chance",
        series: drawnSeries(series, points),
        xLabel,
        points,
      },
    ];
  };
  const resources = [...(played[0]?.prospect.changes.keys() ?? [])];
  return [
    ...chartOf("in the story", "Gravest cost", ({ storyCost }) => storyCost, ["none", ...storyCostsOf(game)]),
    ...resources.flatMap((label) =>
      chartOf(label, `Change in ${label}`, ({ changes }) => changes.get(label) ?? []),
    ),
  ];
}
