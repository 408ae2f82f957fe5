import { Refusal } from "../base/refusal.ts";
import { loosely, quoted } from "../base/words.ts";
import type { AnyField, Fields } from "../engine/fields.ts";

export interface TypedFlag {
  /** Without its dashes. */
  readonly name: string;
  readonly value: string | undefined;
}

export type TypedFlags = readonly TypedFlag[];

/** The field that a flag names, by its key. `--no-NAME` names a switch too. */
export function fieldOf(
  fields: Fields,
  name: string,
): { key: string; field: AnyField; negated: boolean } | undefined {
  const wanted = loosely(name);
  const entries = Object.entries(fields);
  const plain = entries.find(([key]) => loosely(key) === wanted);
  const found =
    plain ?? entries.find(([key, { kind }]) => kind === "toggle" && `no${loosely(key)}` === wanted);
  return found && { key: found[0], field: found[1], negated: !plain };
}

/**
 * Tells flags from words. Which flags exist depends on the game, its house rules and the sheet, all named by
 * other arguments, so any flag but a switch among `known` takes the value that follows it. One dash starts a
 * value, as in `--bonus -3`.
 */
export function splitArguments(
  argv: readonly string[],
  known: Fields,
): { words: string[]; flags: TypedFlag[] } {
  const words: string[] = [];
  const flags: TypedFlag[] = [];
  const left = argv.map((argument) => (argument === "-h" ? "--help" : argument));
  for (let argument = left.shift(); argument !== undefined; argument = left.shift()) {
    if (argument === "--") continue;
    const [, name, attached] = /^--([^=]*)(?:=(.*))?$/s.exec(argument) ?? [];
    if (name !== undefined) {
      const isSwitch = fieldOf(known, name)?.field.kind === "toggle";
      const follows = !isSwitch && left[0]?.startsWith("--") === false;
      flags.push({ name, value: attached ?? (follows ? left.shift() : undefined) });
    } else if (/^-[a-z][a-z-]*(=|$)/i.test(argument)) {
      throw new Refusal("bad-input", `A flag starts with two dashes, which ${quoted(argument)} does not.`);
    } else {
      words.push(argument);
    }
  }
  return { words, flags };
}
