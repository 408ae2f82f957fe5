// Keeps sheets within the bounds of the rules in force.
import { type Data, isGroup, own, same, type Values } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import { book } from "../engine/books.ts";
import { guarded } from "../engine/faults.ts";
import type { Character, Game } from "../engine/game.ts";
import { readSheet, resourcesOf } from "../engine/sheets.ts";
import type { Change } from "../engine/steps.ts";
import type { Draft } from "./draft.ts";
import type { CharacterId } from "./protocol.ts";

/** What `run` gives, or the refusal that it throws. */
export function tried<Result>(game: Game, run: () => Result): Result | Refusal {
  try {
    return guarded(game, run);
  } catch (error) {
    return error as Refusal;
  }
}

export function flawIn(game: Game, rules: Values, sheet: unknown): Refusal | undefined {
  const read = tried(game, () => readSheet(game, rules, sheet));
  return read instanceof Refusal ? read : undefined;
}

/** The nearest legal sheet: resources brought within bounds, and new fields at their defaults. */
export function fitted(game: Game, rules: Values, sheet: Character | undefined): Character | undefined {
  if (!sheet) return undefined;
  const read = tried(game, () => {
    const changes = resourcesOf(game, rules, sheet).map(({ path, field, value }) => {
      return { field: path, set: Math.min(Math.max(value, field.min), field.max) };
    });
    return readSheet(game, rules, book({ sheet }, "sheet", changes).party.sheet, { allowUnknown: true });
  });
  return read instanceof Refusal ? undefined : read;
}

/** Numbers change by an amount, so that an undo leaves alone whatever else has moved them. */
export function changesBetween(
  who: CharacterId,
  before: Data,
  after: Data,
  field: readonly string[] = [],
): Change[] {
  if (same(before, after)) return [];
  if (typeof before === "number" && typeof after === "number") return [{ who, field, by: after - before }];
  if (Array.isArray(before) && Array.isArray(after) && same(before, after.slice(0, before.length))) {
    return after.slice(before.length).map((add) => ({ who, field, add }));
  }
  if (!isGroup(before) || !isGroup(after)) return [{ who, field, set: after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(who, own(before, key), own(after, key), [...field, key]),
  );
}

/** Makes a sheet read as `after`, with an entry in the log if that changes anything. */
export function rewrite(
  draft: Draft,
  character: CharacterId,
  after: Character,
  told: { say?: string; credit?: string },
): void {
  const { sheet, backstage } = draft.character(character);
  const { bookings } = book(draft.table.sheets, character, changesBetween(character, sheet, after));
  if (bookings.length === 0) return;
  draft.record({ kind: "edit", character, name: after.name, bookings, private: backstage, ...told });
}

/** Fits some sheets to the rules in force, and gives the ids of those that cannot be made to fit. */
export function fitSheets(draft: Draft, characters: readonly CharacterId[]): CharacterId[] {
  return characters.filter((character) => {
    const sheet = fitted(draft.game, draft.table.rules, draft.table.sheets[character]);
    if (sheet) rewrite(draft, character, sheet, { say: "Fitted to the rules in force." });
    return !sheet;
  });
}
