import type { Outlook, ResultOdds } from "../../analysis/outlook.ts";
import { same } from "../../base/data.ts";
import { figure, sentence } from "../../base/words.ts";
import { percent } from "../../dice/chance.ts";
import type { Offer, Seat } from "../../engine/offers.ts";
import type { Style } from "../text/style.ts";
import type { Entry } from "./prompts.ts";

/** What is needed to put the offers of one choice into words. */
export interface Shelf {
  readonly outlooks: Readonly<Record<string, Outlook>>;
  /** The outlook of the default. */
  readonly accepted: Outlook | undefined;
  /** Names whoever holds an option, unless theirs is the seat that is awaited. */
  holder(seat: Seat): string | undefined;
  readonly style: Style;
}

/** One line of a menu for some offers, which lead to a further menu if they are several. */
export function entryFor(offers: readonly Offer[], label: string, shelf: Shelf): Entry<readonly Offer[]> {
  const { style, outlooks } = shelf;
  const open = offers.filter(({ blocked }) => !blocked);
  const first = (open[0] ?? offers[0]) as Offer;
  const holders = new Set(offers.map(({ seat }) => shelf.holder(seat)));
  const holder = holders.size === 1 ? shelf.holder(first.seat) : undefined;
  const named = holder && !label.includes(holder) ? `${label} (${holder})` : label;
  if (open.length === 0) {
    const reason = style.dim(`✗ ${sentence(first.blocked ?? "")}`);
    return { value: offers, label: named, beside: [style.dim(first.price), reason], disabled: true };
  }
  if (offers.length === 1) {
    const detail = [first.hint, ...first.receipt.map(({ text }) => sentence(text))].filter(Boolean).join(" ");
    return { value: offers, label: named, beside: [first.price, prospects(first, shelf).join("\n")], detail };
  }
  const best = open.reduce((lead, offer) =>
    worth(outlooks[offer.id]) > worth(outlooks[lead.id]) ? offer : lead,
  );
  const varies = open.some(({ price }) => price !== first.price);
  const price = varies ? (first.amount === undefined ? "varies" : `from ${first.price}`) : first.price;
  const alike = open.every(({ id }) => same(outlooks[id]?.results, outlooks[best.id]?.results));
  const odds = prospects(best, shelf).join("\n");
  const beside = [price, alike || !odds ? odds : `${style.dim("at best")} ${odds}`];
  return { value: offers, label: `${named}…`, beside, detail: first.hint };
}

/** Orders outlooks by the wins to expect, and then by the best result in reach. Never shown. */
function worth(outlook: Outlook | undefined): number {
  const tiers = outlook?.results.flatMap((result) => result.tiers) ?? [];
  const wins = tiers.reduce((sum, { win, chance }) => sum + (win ? chance.value : 0), 0);
  return wins + (outlook && !outlook.futile ? Number.EPSILON * 16 : 0);
}

/** What taking an offer leads to, a line to each thing. */
function prospects(offer: Offer, { outlooks, accepted, style }: Shelf): string[] {
  const outlook = outlooks[offer.id];
  const warning = offer.warning ? [style.caution(`! ${offer.warning}`)] : [];
  if (!outlook) return warning;
  const unchanged = (result: ResultOdds, index: number): boolean => same(result, accepted?.results[index]);
  const several = outlook.results.length > 1;
  const results = outlook.results
    .filter((result, index) => offer.isDefault || !several || !unchanged(result, index))
    .map((result) => (several ? `${result.name}: ` : "") + chancesOf(result, style));
  const still = !several && outlook.results.every(unchanged) && outlook.results[0]?.tiers.length === 1;
  const futility = style.dim(still ? `still ${outlook.results[0]?.tiers[0]?.label}: no help` : "no help");
  const spreads = outlook.resources
    .filter(({ low, high }) => low < high && offer.role)
    .map(({ label, now, low, high }) => `${label} ${figure(now)} → ${figure(low)} to ${figure(high)}`);
  const risks = outlook.risks.map(({ text, chance }) =>
    style.caution(chance.fraction === "1" ? text : `${percent(chance)} that ${text}`),
  );
  const verdict = outlook.futile ? [...(still ? [] : results), futility] : results;
  return [...verdict, ...spreads, ...risks, ...warning];
}

/** "42% Success, 58% Failure" */
function chancesOf({ tiers }: ResultOdds, style: Style): string {
  const parts = tiers.toReversed().map(({ label, win, chance }) => {
    const words = tiers.length === 1 ? label : `${percent(chance)} ${label}`.replaceAll(" ", "\u00a0");
    return win ? style.good(words) : words;
  });
  return parts.join(", ");
}
