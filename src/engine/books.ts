import { type Data, isGroup, own, same, type Values } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import { figure } from "../base/words.ts";
import type { AnyField } from "./fields.ts";
import { type Character, type Game, type Party, sheetFields } from "./game.ts";
import { fieldAt, valueAt } from "./sheets.ts";
import type { Change } from "./steps.ts";

/** A change as it was made: enough to show it, replay it or reverse it, with no rule at hand. */
export type Booking = { readonly who: string; readonly field: readonly string[] } & (
  | { readonly by: number; readonly from: number }
  | { readonly set: Data; readonly from: Data }
  | { readonly add: Data }
  | { readonly remove: Data }
);

/** Applies changes, and lists those that made a difference. Bounds are the caller's to check. */
export function book(
  party: Party,
  self: string,
  changes: readonly Change[],
): { party: Party; bookings: Booking[] } {
  const bookings: Booking[] = [];
  let after = party;
  for (const change of changes) {
    if ("by" in change && change.by === 0) continue;
    const who = change.who ?? self;
    const field = typeof change.field === "string" ? [change.field] : change.field;
    const sheet = own(after, who);
    if (!sheet) throw new Refusal("blocked", "That character is no longer in the party.");
    const from = valueAt(sheet, field);
    const to = changed(from, change, field);
    if (same(from, to)) continue;
    after = { ...after, [who]: replaced(sheet, field, to) as Character };
    bookings.push({
      ...change,
      who,
      field,
      ...("by" in change || "set" in change ? { from } : {}),
    } as Booking);
  }
  return { party: after, bookings };
}

function changed(from: Data, change: Change, field: readonly string[]): Data {
  if ("set" in change) return change.set;
  if ("by" in change && typeof from === "number") return from + change.by;
  if ("add" in change && Array.isArray(from)) return [...from, change.add];
  if ("remove" in change && Array.isArray(from)) {
    const index = from.findIndex((item) => same(item, change.remove));
    if (index >= 0) return from.toSpliced(index, 1);
  }
  throw new Refusal("blocked", `The sheet's "${field.join(" › ")}" does not hold what this change needs.`);
}

function replaced(holder: Data, [key, ...rest]: readonly string[], value: Data): Data {
  if (key === undefined) return value;
  const group: Values = isGroup(holder) ? holder : {};
  const held = replaced(own(group, key), rest, value);
  if (held !== undefined) return { ...group, [key]: held };
  const { [key]: _removed, ...others } = group;
  return others;
}

/** The changes that take bookings back. */
export function reversal(bookings: readonly Booking[]): Change[] {
  return bookings.toReversed().map((booking) => {
    const { who, field } = booking;
    if ("by" in booking) return { who, field, by: -booking.by };
    if ("set" in booking) return { who, field, set: booking.from };
    return "add" in booking ? { who, field, remove: booking.add } : { who, field, add: booking.remove };
  });
}

/** One line of a receipt. */
export interface ReceiptLine {
  readonly who: string;
  readonly label: string;
  /** "Stress 2 → 4" */
  readonly text: string;
  /** For a number: by how much it changed. */
  readonly by?: number;
  /** For a number: what it now stands at. */
  readonly to?: number;
  /** What was paid, if this is a payment: "3 Effort", "+1 Stress". */
  readonly price?: string;
}

/** Puts bookings into words, with those of one number netted into one line. */
export function receipt(game: Game, rules: Values, bookings: readonly Booking[]): ReceiptLine[] {
  const fields = sheetFields(game, rules);
  return netted(bookings).map((booking) => {
    const { who } = booking;
    const { field, label } = fieldAt(fields, booking.field);
    const item = field?.kind === "list" ? field.of : undefined;
    if ("add" in booking) return { who, label, text: `${label}: added ${inWords(booking.add, item)}` };
    if ("remove" in booking)
      return { who, label, text: `${label}: removed ${inWords(booking.remove, item)}` };
    if ("set" in booking)
      return {
        who,
        label,
        text: `${label} ${inWords(booking.from, field)} → ${inWords(booking.set, field)}`,
      };
    const { from, by } = booking;
    const resource = field?.kind === "whole" ? field.resource : undefined;
    const paid = resource === "burden" ? by > 0 : by < 0;
    const unit = Math.abs(by) === 1 ? label.replace(/(?<![su])s$/, "") : label;
    const price = paid ? `${by > 0 ? "+" : ""}${Math.abs(by)} ${unit}` : undefined;
    return { who, label, text: `${label} ${figure(from)} → ${figure(from + by)}`, by, to: from + by, price };
  });
}

function netted(bookings: readonly Booking[]): Booking[] {
  const lines: Booking[] = [];
  for (const booking of bookings) {
    const index = lines.findLastIndex(({ who, field }) => who === booking.who && same(field, booking.field));
    const earlier = lines[index];
    if (earlier && "by" in earlier && "by" in booking)
      lines[index] = { ...earlier, by: earlier.by + booking.by };
    else lines.push(booking);
  }
  return lines.filter((line) => !("by" in line) || line.by !== 0);
}

function inWords(value: Data, field: AnyField | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return figure(value);
  if (value === undefined || value === null || value === "") return "none";
  if (typeof value === "string") {
    if (field?.kind === "pick") return field.choices.find((choice) => choice.value === value)?.label ?? value;
    return `“${value}”`;
  }
  const parts = Object.entries(value).flatMap(([key, part]) => {
    if (part === "" || part === undefined || part === false) return [];
    if (field?.kind === "by-name") return `${key} (${inWords(part, field.of)})`;
    const held =
      field?.kind === "group" ? own(field.fields, key) : field?.kind === "list" ? field.of : undefined;
    if (field?.kind !== "group" || !held || typeof part === "string") return inWords(part, held);
    return part === true ? held.label : `${held.label} ${inWords(part, held)}`;
  });
  return parts.join(", ") || "none";
}
