import { Refusal } from "../base/refusal.ts";
import { counted, figure, quoted } from "../base/words.ts";
import { checkDice, type Dice, type Keep, MAX_DICE, MAX_SIDES, narrowed, type Pool, pool } from "./dice.ts";

export const MAX_NOTATION_LENGTH = 10_000;
export const MAX_MODIFIER = 1_000_000_000;

/** One part of a sum, and its standard spelling without the sign. */
export type Term = { readonly sign: 1 | -1; readonly text: string } & (
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "dice"; readonly count: number; readonly sides: number; readonly keep?: Keep }
  | { readonly kind: "d66"; readonly count: number }
);

/** Dice notation that has been read and is within the limits. Plain data. */
export interface Notation {
  /** The standard spelling, which reads back as the same notation: "3d20 + 1". */
  readonly text: string;
  /** How it was understood, to show to whoever typed it. */
  readonly echo: string;
  readonly terms: readonly Term[];
  /** All of its dice, as one throw. */
  readonly dice: Dice;
}

// W is German, for Würfel. A second sign is what a template leaves behind: 2d6+-1.
const TERM =
  /(?<signs>(?:[+-] ?){0,2})(?:(?<count>\d*) ?[dw] ?(?<sides>\d+|%)(?: ?(?<pick>[kd] ?[hl]) ?(?<picked>\d*))?|(?<number>\d+)) ?/y;

/** Tells what was meant as dice, however faulty, from a word such as a game's name. */
export function looksLikeNotation(typed: string): boolean {
  const text = tidied(typed);
  return /^[-+( ]*(\d* ?[dw] ?[\d%]|\d+ ?[dw](?![a-z]{2})|\d[\d ]*($|[-+*](?![a-z]{2})))/.test(text);
}

export function parseNotation(typed: string): Notation {
  if (typed.length > MAX_NOTATION_LENGTH) throw pastLimit("Dice notation", MAX_NOTATION_LENGTH, "characters");
  const text = tidied(typed);
  const terms: Term[] = [];
  for (let at = 0; at < text.length || terms.length === 0; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const parts = TERM.exec(text)?.groups;
    if (!parts || (at > 0 && !parts.signs)) throw unreadable(typed, text.slice(at));
    terms.push(readTerm(parts));
  }
  const dice = terms.flatMap(poolsOf);
  checkDice(dice);
  const standard = joinTerms(terms, (term) => term.text);
  const gloss = terms.some(({ kind }) => kind === "d66") ? " (a d66 is two d6, as tens and units)" : "";
  return { text: standard, echo: standard + gloss, terms, dice };
}

/** Puts the signs between whatever is shown for each term. */
export function joinTerms<Signed extends Pick<Term, "sign">>(
  terms: readonly Signed[],
  show: (term: Signed) => string,
): string {
  const signed = terms.map((term) => `${term.sign < 0 ? "−" : "+"} ${show(term)}`);
  return signed.join(" ").replace(/^\+ /, "").replace(/^− /, "−");
}

export function poolsOf(term: Term): Pool[] {
  if (term.kind === "number") return [];
  if (term.kind === "dice") return [pool(term.count, term.sides, term.sign < 0 ? "subtracted" : undefined)];
  return Array.from({ length: term.count }, () => [pool(1, 6, "tens"), pool(1, 6, "units")]).flat();
}

function tidied(typed: string): string {
  return narrowed(typed)
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\s\p{Cf}]+/gu, " ")
    .trim();
}

function readTerm({ signs = "", number, ...dice }: Partial<Record<string, string>>): Term {
  const sign = signs.split("-").length === 2 ? -1 : 1;
  if (number !== undefined) {
    const value = Number(number);
    if (value > MAX_MODIFIER) throw pastLimit("A modifier", MAX_MODIFIER, "points", number);
    return { kind: "number", sign, text: String(value), value };
  }
  const count = Number(dice.count || 1);
  const sides = dice.sides === "%" ? 100 : Number(dice.sides);
  const text = `${count}d${sides}`;
  if (count > MAX_DICE) throw pastLimit("A throw", MAX_DICE, "dice", dice.count);
  if (sides > MAX_SIDES) throw pastLimit("A die", MAX_SIDES, "sides", dice.sides);
  if (sides === 0)
    throw new Refusal("bad-input", `The dice of ${text} have no sides: a die needs at least 1.`);
  if (!dice.pick)
    return sides === 66 ? { kind: "d66", sign, text, count } : { kind: "dice", sign, text, count, sides };
  if (sides === 66) {
    throw new Refusal("bad-input", "A d66 is two d6, as tens and units, so it cannot be kept or dropped.");
  }
  const pick = dice.pick.replace(" ", "");
  const picked = Number(dice.picked || 1);
  const keeps = pick.startsWith("k");
  if (picked > count) {
    const fault = `${text} has only ${counted(count, "die", "dice")} to ${keeps ? "keep" : "drop"}`;
    throw new Refusal("bad-input", `${fault}, not ${quoted(dice.picked || 1)}.`);
  }
  const kept = keeps ? picked : count - picked;
  const keep = pick === "kh" || pick === "dl" ? { highest: kept } : { lowest: kept };
  return { kind: "dice", sign, text: `${text}${pick}${picked}`, count, sides, keep };
}

function pastLimit(what: string, limit: number, unit: string, digits?: string): Refusal {
  const given = digits === undefined ? "" : `, not ${quoted(digits)}`;
  return new Refusal("too-large", `${what} has ${figure(limit)} ${unit} at most${given}.`);
}

function unreadable(typed: string, rest: string): Refusal {
  return new Refusal("bad-input", `Cannot read ${quoted(typed.trim())} as dice: ${whyUnread(rest)}.`);
}

function whyUnread(rest: string): string {
  const example = "write them as in 2d6+1, d% or 4d6kh3";
  if (rest === "") return example;
  if (/^[-+ ]+$/.test(rest)) return "a number or dice must follow the last sign";
  if (/^[kd] ?[hl]/.test(rest)) return "one kh, kl, dh or dl may follow each set of dice, as in 4d6kh3";
  if (/^k/.test(rest)) return "to keep the highest or the lowest, write kh or kl, as in 4d6kh3";
  if (/^(\d|[dw] ?[\d%])/.test(rest)) return `put + or - before ${quoted(rest)}`;
  if (/^[dw]$/.test(rest)) return "the number of sides must follow the d, as in 2d6";
  return `${quoted(rest)} is not understood, so ${example}`;
}
