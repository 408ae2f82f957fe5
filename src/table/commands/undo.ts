import { own, same } from "../../base/data.ts";
import { Refusal } from "../../base/refusal.ts";
import { type Booking, book, changesBetween, reversal } from "../../engine/books.ts";
import type { Party } from "../../engine/game.ts";
import { valueAt } from "../../engine/sheets.ts";
import { Denial, stale } from "../denial.ts";
import type { Draft } from "../draft.ts";
import { fitted, flawIn } from "../fitting.ts";
import { atOf, bookingsOf, headingOf, standing } from "../log/entries.ts";
import type { Entry } from "../log/events.ts";
import { titleOf, undoable } from "../log/story.ts";
import type { CommandOf, EntryId } from "../protocol.ts";

interface Refund {
  readonly party: Party;
  readonly bookings: readonly Booking[];
  /** Those that could not be taken back, since a later change has overwritten them. */
  readonly stuck: readonly Booking[];
}

function refund(sheets: Party, made: readonly Booking[]): Refund {
  let party = sheets;
  const [bookings, stuck]: [Booking[], Booking[]] = [[], []];
  for (const booking of made.toReversed()) {
    try {
      if ("set" in booking && !same(valueAt(own(party, booking.who), booking.field), booking.set)) {
        throw new Refusal("blocked", "It has been overwritten.");
      }
      const back = book(party, booking.who, reversal([booking]));
      party = back.party;
      bookings.push(...back.bookings);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      stuck.push(booking);
    }
  }
  return { party, bookings, stuck };
}

function withReceipt(draft: Draft, entry: Entry, said: string, bookings: readonly Booking[]): string {
  const [first] = entry;
  const lines = draft.receipt(bookings, first && "character" in first ? first.character : undefined);
  return lines.length > 0 ? `${said}: ${lines.map(({ text }) => text).join(", ")}.` : `${said}.`;
}

/** Closes an open check, and gives back all that the sheets can still hold. It never fails. */
export function cancelCheck(draft: Draft, id: EntryId, fault?: Refusal): void {
  const entry = draft.entry(id);
  const { sheets, rules } = draft.table;
  const back = refund(sheets, bookingsOf(standing(entry)));
  const changes = [...new Set(back.bookings.map(({ who }) => who))].flatMap((who) =>
    changesBetween(who, sheets[who], fitted(draft.game, rules, back.party[who]) ?? sheets[who]),
  );
  const { bookings } = book(sheets, "", changes);
  const said = withReceipt(draft, entry, fault ? "Voided" : "Cancelled", bookings);
  const say = fault ? `${fault.message} ${said}` : said;
  draft.record(
    { kind: "cancel", voided: Boolean(fault), say, bookings, credit: fault ? undefined : draft.actor?.name },
    id,
  );
}

/** Names the later entry that stands in the way of an undo. */
function inTheWay(draft: Draft, entry: Entry, { who, field }: Booking): Refusal {
  const name = own(draft.table.sheets, who)?.name;
  if (!name) return new Refusal("blocked", "That cannot be undone: its character has left the table.");
  const overlaps = (other: Booking): boolean =>
    other.who === who && other.field.every((key, depth) => depth >= field.length || key === field[depth]);
  const later = draft.world.latest().find((event) => {
    if (event.seq < (entry[0]?.seq ?? 0) || event.entry === entry[0]?.entry || !event.bookings.some(overlaps))
      return false;
    const events = standing(draft.entry(event.entry));
    return events.at(-1)?.kind !== "cancel" && events.some(({ seq }) => seq === event.seq);
  });
  if (!later)
    return new Refusal("blocked", `That cannot be undone: ${name}'s sheet could not hold the result.`);
  const lines = later.receipt?.map(({ text }) => text).join(", ");
  const named = `“${titleOf(draft.entry(later.entry))}”${lines ? ` (${lines})` : ""}`;
  return new Refusal(
    "blocked",
    `That cannot be undone, since the later entry ${named} depends on it: undo that first.`,
  );
}

export function undo(draft: Draft, command: CommandOf<"undo">): void {
  draft.needGm("undo");
  const entry = draft.entry(command.entry);
  if (entry.length === 0) throw new Denial("not-found", "There is no such entry in the log.");
  if (command.at !== atOf(entry)) throw stale("that entry has changed");
  const last = standing(entry).at(-1);
  if (!last || !undoable(entry)) throw new Refusal("blocked", "There is nothing to undo in that entry.");
  const whole = command.whole || last.step === command.entry;
  const character = headingOf(entry)?.character;
  if (!whole && character) draft.character(character);
  const from = whole ? command.entry : last.step;
  const made = bookingsOf(standing(entry).filter(({ seq }) => seq >= from));
  const { party, bookings, stuck } = refund(draft.table.sheets, made);
  const flaws = made.flatMap(({ who }) => {
    const flaw = own(party, who) && flawIn(draft.game, draft.table.rules, party[who]);
    const theirs = made.filter((booking) => booking.who === who);
    return flaw ? (theirs.find(({ field }) => same(field, flaw.path)) ?? theirs) : [];
  });
  const [obstacle] = [...stuck, ...flaws];
  if (obstacle) throw inTheWay(draft, entry, obstacle);
  const say = withReceipt(draft, entry, whole ? "Undone" : "The last step is undone", bookings);
  draft.record({ kind: "undo", from, say, bookings, credit: draft.actor?.name }, command.entry);
}
