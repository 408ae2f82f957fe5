import { storyCostsOf } from "../../../analysis/aim.ts";
import type { Ending } from "../../../analysis/endings.ts";
import { countEndings } from "../../../analysis/odds.ts";
import { summariser } from "../../../analysis/outlook.ts";
import type { Values } from "../../../base/data.ts";
import { Recent } from "../../../base/recent.ts";
import { ratio } from "../../../dice/chance.ts";
import { type Distribution, Tallies } from "../../../dice/distribution.ts";
import { guarded } from "../../../engine/faults.ts";
import type { Game } from "../../../engine/game.ts";
import { StandingOrder } from "../../../engine/order.ts";
import { quickOpening } from "../../../engine/quick.ts";
import { begin, sceneOf } from "../../../engine/run.ts";
import { resourcesOf, valueAt } from "../../../engine/sheets.ts";

/** One check, played in one way. */
export interface Trial {
  readonly rules: Values;
  readonly inputs: Values;
  readonly order: readonly string[];
}

export type Spread = readonly { readonly value: number; readonly chance: number }[];

/** How a trial may end. Where a check has several results, they count equally. */
export interface Prospect {
  /** A chance for each of the game's tiers. */
  readonly tiers: readonly number[];
  readonly win: number;
  readonly results: number;
  /** By how much each of the roller's resources changes. */
  readonly changes: ReadonlyMap<string, Spread>;
  /** The gravest story cost taken, counted from 1 in the game's list; 0 for none. */
  readonly storyCost: Spread;
  readonly risks: ReadonlyMap<string, number>;
  /** Why the order buys nothing at all, if so. */
  readonly idle?: string;
}

const KEPT_PROSPECTS = 5_000;
const counted = new WeakMap<Game, Recent<string, Prospect>>();

/** Moving one input changes few of a chart's points, so the others are remembered. */
export function prospectOf(game: Game, { rules, inputs, order }: Trial): Prospect {
  const known = counted.get(game) ?? new Recent<string, Prospect>(KEPT_PROSPECTS);
  counted.set(game, known);
  const key = JSON.stringify([rules, inputs, order]);
  return known.obtain(key, () => guarded(game, () => count(game, { rules, inputs, order })));
}

function count(game: Game, { rules, inputs, order: entries }: Trial): Prospect {
  const position = begin(game, quickOpening(game, rules, inputs));
  const order = new StandingOrder(game.procedures.check, entries);
  const { storyCosts } = game;
  const endings = countEndings(game, { position, used: 0 }, order, storyCosts ? "measures" : "results");
  const { results, risks } = summariser(game, position)(endings);
  const landings = results.flatMap(({ tiers }) => tiers);
  const shareOf = (chosen: typeof landings): number =>
    chosen.reduce((sum, { chance }) => sum + chance.value, 0) / (results.length || 1);
  const { self, sheet } = sceneOf(rules, position.party, position.run.self);
  const untaken = order.untaken();
  return {
    tiers: game.tiers.map((tier) => shareOf(landings.filter(({ id }) => id === tier.id))),
    win: shareOf(landings.filter(({ win }) => win)),
    results: results.length,
    changes: new Map(
      resourcesOf(game, rules, sheet).map(({ label, path, value }) => [
        label,
        spreadOf(endings, ({ party }) => Number(valueAt(party[self], path) ?? 0) - value),
      ]),
    ),
    storyCost: spreadOf(endings, ({ measures }) => {
      const taken = storyCosts?.measures.map((name) => measures[name]) ?? [];
      return storyCostsOf(game).findLastIndex((cost) => taken.includes(cost)) + 1;
    }),
    risks: new Map(risks.map(({ text, chance }) => [text, chance.value])),
    idle: untaken.length === entries.length ? untaken[0]?.message : undefined,
  };
}

function spreadOf({ outcomes, total }: Distribution<Ending>, read: (ending: Ending) => number): Spread {
  const tallies = new Tallies<number>();
  for (const { value, weight } of outcomes) tallies.add(read(value), weight);
  return tallies.outcomes.map(({ value, weight }) => ({
    value,
    chance: ratio(weight, total),
  }));
}

export function meanOf(spread: Spread = []): number {
  return spread.reduce((sum, { value, chance }) => sum + value * chance, 0);
}

export function chanceIn(spread: Spread, wanted: number): number {
  return spread.find(({ value }) => value === wanted)?.chance ?? 0;
}
