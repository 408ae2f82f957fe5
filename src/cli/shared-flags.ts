import { Refusal } from "../base/refusal.ts";
import { quoted } from "../base/words.ts";
import { parseFaces } from "../dice/dice.ts";
import type { ValuesOf } from "../engine/fields.ts";
import type { Game } from "../engine/game.ts";
import { parseOrder, StandingOrder } from "../engine/order.ts";
import { procedureOf } from "../engine/run.ts";
import { readPairs, repeated, valued } from "./flags.ts";

export const RULE_FLAGS = {
  rule: repeated("NAME=VALUE", "Set a house rule"),
  rules: valued("FILE", "Read house rules from a file"),
};

export const SHEET_FLAGS = {
  sheet: valued("FILE", "Use a sheet (YAML or JSON) in place of the character's flags"),
  as: valued("NAME", "Who acts, where the sheet holds a party"),
};

export const ROLLED_FLAG = {
  rolled: valued("FACES", "Real faces, in the order that the dice are thrown, as in 5,7"),
};

export const ORDER_FLAGS = {
  choose: valued("IDS", "A standing order: the options to take where they are open, as in a,b"),
  with: repeated("KEY=VALUE", "Answer what an option taken asks for"),
};

export type RuleFlags = Partial<ValuesOf<typeof RULE_FLAGS>>;
export type SheetFlags = Partial<ValuesOf<typeof SHEET_FLAGS>>;
export type OrderFlags = Partial<ValuesOf<typeof ORDER_FLAGS>>;

export function rolledOf({ rolled }: { readonly rolled: string | undefined }): number[] {
  const faces = parseFaces(rolled ?? "");
  if (rolled === undefined || faces.length > 0) return faces;
  throw new Refusal("bad-input", `--rolled takes faces, as in 5,7, not ${quoted(rolled)}.`);
}

export function orderOf(game: Game, flags: OrderFlags, procedure = "check"): StandingOrder {
  const entries = flags.choose === undefined ? [] : parseOrder(flags.choose);
  return new StandingOrder(procedureOf(game, procedure), entries, readPairs(flags.with ?? [], "--with"));
}

/** For a command that can print either. */
export function checkOneFormat({ json, csv }: { readonly json: boolean; readonly csv: boolean }): void {
  if (json && csv) throw new Refusal("bad-input", "Give --json or --csv, not both.");
}
