import { storyCostsOf } from "../../../analysis/aim.ts";
import { distinct, type Point, type PointChart, type Series } from "../charts/chart.ts";
import { shown, signed } from "../charts/format.ts";
import type { Answer, Case, Headline } from "./answer.ts";
import { oddsCommand, sweepCommands } from "./commands.ts";
import { Curves, type Line, sharesOf } from "./curves.ts";
import { chanceIn, meanOf, type Prospect, prospectOf } from "./prospect.ts";
import { waysOf } from "./ways.ts";

type Played = { readonly name: string; readonly prospect: Prospect };

/** The result tiers or the cost, with a series for each way to play. */
export function byWayToPlay(asked: Case, view: "results" | "cost"): Answer {
  const { game, rules, inputs } = asked;
  const { ways, axis, notes } = waysOf(asked);
  const lines = ways.map(
    ({ name, order }): Line => ({ panel: "", series: name, trial: { rules, inputs, order } }),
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
    axis,
    notes: [
      ...(charts.length === 0 ? ["Nothing here has a cost that the sheet records."] : []),
      ...notes,
      ...(curves?.notes ?? []),
    ],
    commands: [oddsCommand(asked), ...sweepCommands(asked, axis, ways)],
  };
}

function winLine({ name, prospect }: Played, index: number, [first]: readonly Played[]): Headline {
  const gain = prospect.win - (first?.prospect.win ?? 0);
  const note =
    index === 0 ? "chance of a win" : gain === 0 ? "no more wins" : `${signed(gain * 100, 1)} points`;
  return { label: name, figure: shown(prospect.win, "chance"), note };
}

function costLine({ game }: Case, { name, prospect }: Played): Headline {
  const stories = storyCostsOf(game).map((cost, index) => {
    const chance = chanceIn(prospect.storyCost, index);
    return { size: chance, figure: shown(chance, "chance"), of: `a ${cost} cost` };
  });
  const means = Array.from(prospect.changes, ([label, spread]) => {
    return { size: meanOf(spread), figure: signed(meanOf(spread), 2), of: `${label} on average` };
  });
  const [main, ...others] = [...stories.toReversed(), ...means].filter(({ size }) => size !== 0);
  const note = [main?.of ?? "no cost on average", ...others.map(({ figure, of }) => `${figure} ${of}`)];
  return { label: name, figure: main?.figure ?? "0", note: note.join("; ") };
}

/** For each thing that can be paid, how much of it each way to play pays. */
function spreads({ game }: Case, played: readonly Played[], series: readonly Series[]): PointChart[] {
  const chartOf = (
    id: string,
    of: string,
    xLabel: string,
    bars: (prospect: Prospect) => Pick<Point, "x" | "y">[],
  ) => {
    const points = played.flatMap(({ name, prospect }) =>
      bars(prospect).map((bar) => ({ ...bar, panel: name, series: name })),
    );
    return {
      id,
      kind: "columns",
      title: `The spread of the cost: ${of}`,
      unit: "chance",
      series,
      xLabel,
      points,
    } as const;
  };
  const stories = ["none", ...storyCostsOf(game)];
  const told = played.some(({ prospect }) => chanceIn(prospect.storyCost, -1) < 1);
  const resources = distinct(played.flatMap(({ prospect }) => [...prospect.changes.keys()])).flatMap(
    (label) => {
      const changes = played.flatMap(
        ({ prospect }) => prospect.changes.get(label)?.map(({ value }) => value) ?? [],
      );
      const [low, high] = [Math.min(0, ...changes), Math.max(0, ...changes)];
      const xs = Array.from({ length: high - low + 1 }, (_, step) => low + step);
      const bars = (prospect: Prospect) =>
        xs.map((x) => ({ x, y: chanceIn(prospect.changes.get(label) ?? [], x) }));
      return low === high ? [] : [chartOf(`spread-${label}`, label, `Change in ${label}`, bars)];
    },
  );
  const story = chartOf("spread", "the story", "Gravest cost", ({ storyCost }) =>
    stories.map((x, index) => ({ x, y: chanceIn(storyCost, index - 1) })),
  );
  return told ? [story, ...resources] : resources;
}
