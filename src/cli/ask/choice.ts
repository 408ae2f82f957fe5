import { outlooksAt } from "../../analysis/outlook.ts";
import { unlessTooLarge } from "../../analysis/ways-to-play.ts";
import type { Game } from "../../engine/game.ts";
import { cardsOf, type Offer, type Prompt, type Seat } from "../../engine/offers.ts";
import type { Position } from "../../engine/run.ts";
import { entryFor, type Shelf } from "./offers.ts";
import type { Asker, MenuOptions } from "./prompts.ts";

export type ChoicePrompt = Extract<Prompt, { kind: "choice" }>;

/** Asks which option to take and then, where it comes in several, at which target and amount. */
export async function askOffer(
  asker: Asker,
  game: Game,
  position: Position,
  { ask, awaits, offers }: ChoicePrompt,
  { shortcut }: MenuOptions<unknown>,
  onNarrowing: () => void,
): Promise<Offer> {
  const outlooks = unlessTooLarge(() => outlooksAt(game, position));
  const nameOf = (seat: Seat): string =>
    seat.kind === "gm" ? game.gm : (position.party[seat.character]?.name ?? seat.character);
  const shelf: Shelf = {
    outlooks: outlooks ?? {},
    accepted: outlooks?.[offers[0]?.id ?? ""],
    holder: (seat) => (nameOf(seat) === nameOf(awaits) ? undefined : nameOf(seat)),
    style: asker.terminal.style,
  };
  const note = outlooks ? "" : " (The odds are too large to count.)";
  let question = (awaits.kind === "player" ? ask : `${nameOf(awaits)}: ${ask}`) + note;
  let left = offers;
  do {
    const entries = groupsOf(left).map(({ label, members }) => entryFor(members, label, shelf));
    left = await asker.menu(question, entries, { shortcut });
    question = entries.find(({ value }) => value === left)?.label.replace(/…$/, "") ?? question;
    onNarrowing();
  } while (left.length > 1);
  return left[0] as Offer;
}

/** Splits offers by the first thing in which they differ: the option, the target or the amount. */
function groupsOf(offers: readonly Offer[]): { label: string; members: readonly Offer[] }[] {
  const cards = cardsOf(offers);
  if (cards.length > 1 || offers.length === 1) {
    return cards.map((members) => ({ label: cardLabel(members), members }));
  }
  const targets = [...new Set(offers.map(({ target }) => target))];
  if (targets.length === 1) {
    return offers.map((offer) => ({ label: `${offer.amount} ${offer.amountLabel}`, members: [offer] }));
  }
  return targets.map((wanted) => {
    const members = offers.filter(({ target }) => target === wanted);
    return { label: members[0]?.targetLabel ?? cardLabel(members), members };
  });
}

function cardLabel([first, ...others]: readonly Offer[]): string {
  const { label = "", targetLabel, amount, amountLabel, blocked } = first ?? {};
  if (others.length > 0 || blocked) return label;
  const aim = [targetLabel, amount !== undefined && `${amount} ${amountLabel}`].filter(Boolean).join(", ");
  return aim && !label.includes(aim) ? `${label}: ${aim}` : label;
}
