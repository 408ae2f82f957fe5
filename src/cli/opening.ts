import type { Values } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import { listOf } from "../base/words.ts";
import type { Fields, ValuesOf } from "../engine/fields.ts";
import type { Game } from "../engine/game.ts";
import { parseOrder, StandingOrder } from "../engine/order.ts";
import { quickOpening } from "../engine/quick.ts";
import { begin, type Opening, procedureOf, type Turn } from "../engine/run.ts";
import { readRules } from "../engine/sheets.ts";
import { gameById } from "../games/registry.ts";
import type { Call } from "./command.ts";
import { AS_FLAGS, flagInput, readPairs, repeated, valued } from "./flags.ts";

export const RULE_FLAGS = {
  rule: repeated("NAME=VALUE", "Set a house rule"),
  rules: valued("FILE", "Read house rules from a file"),
};

export const SHEET_FLAGS = {
  sheet: valued("FILE", "Use a sheet (YAML or JSON) in place of the character's flags"),
  as: valued("NAME", "Who acts, where the sheet holds a party"),
};

export const ORDER_FLAGS = {
  choose: valued("IDS", "A standing order: the options to take where they are open, as in a,b"),
  with: repeated("KEY=VALUE", "Answer what an option taken asks for"),
};

type RuleFlags = Partial<ValuesOf<typeof RULE_FLAGS>>;
type SheetFlags = Partial<ValuesOf<typeof SHEET_FLAGS>>;
type OrderFlags = Partial<ValuesOf<typeof ORDER_FLAGS>>;

/** The game that the first word names, or else that of the only game file. */
export function gameOf({ words: [id], games, gameFiles }: Call<unknown>): Game {
  if (id !== undefined) return gameById(id, games);
  if (gameFiles.length === 1 && games[0]) return games[0];
  const ids = games.map((game) => game.id);
  throw new Refusal("bad-input", `Name a game: ${listOf(ids, "or")}.`);
}

/** The house rules of `--rules`, with those of `--rule` on top. */
export async function rulesOf(game: Game, flags: RuleFlags): Promise<Values> {
  return readRules(game, readPairs(flags.rule ?? [], "--rule"));
}

export function orderOf(game: Game, flags: OrderFlags, procedure = "check"): StandingOrder {
  const entries = flags.choose === undefined ? [] : parseOrder(flags.choose);
  return new StandingOrder(procedureOf(game, procedure), entries, readPairs(flags.with ?? [], "--with"));
}

/** All that a procedure needs but the game's own flags. */
export interface Stage {
  readonly game: Game;
  readonly rules: Values;
  /** The game's own flags: its flat inputs or, with a sheet, the set-up. */
  readonly fields: Fields;
  /** What was typed for `fields`, by key and still unchecked. */
  readonly input: Values;
  /** Checks values for `fields`, and builds what the procedure starts from. */
  open(input: Values): Opening;
}

export async function stageOf(call: Call<RuleFlags & SheetFlags>): Promise<Stage> {
  const game = gameOf(call);
  const rules = await rulesOf(game, call.flags);
  const fields = game.quick.inputs(rules);
  const input = flagInput(fields, call.rest);
  return { game, rules, fields, input, open: (given) => quickOpening(game, rules, given, AS_FLAGS) };
}

/** Serves as a command's `gameFlags`. */
export async function checkFlags(call: Call<RuleFlags & SheetFlags>): Promise<Fields> {
  return (await stageOf({ ...call, rest: [] })).fields;
}

export function start({ game, open, input }: Stage): Turn {
  return begin(game, open(input), AS_FLAGS);
}
