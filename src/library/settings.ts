import { isGroup, own } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import { quoted, suggestion } from "../base/words.ts";

// A caller in plain JavaScript has no compiler to catch a misspelt setting, or one of the wrong shape.

interface Shape {
  /** Completes "it must be…". */
  readonly words: string;
  fits(value: unknown): boolean;
}

function listOfEach(words: string, fits: Shape["fits"]): Shape {
  return { words, fits: (value) => Array.isArray(value) && value.every(fits) };
}

const GROUP: Shape = { words: "an object of named values", fits: isGroup };
const TEXT: Shape = { words: "text", fits: (value) => typeof value === "string" };
const GROUPS = listOfEach("a list of objects", isGroup);
const IDS = listOfEach("a list of option ids", TEXT.fits);
const NUMBERS = listOfEach("a list of whole numbers", Number.isInteger);

/** A name means the same in every function. Those left out are checked where they are read. */
const SHAPES: Readonly<Record<string, Shape>> = {
  answers: GROUP,
  as: TEXT,
  choose: IDS,
  inputs: GROUP,
  onProgress: { words: "a function", fits: (value) => typeof value === "function" },
  policyAt: NUMBERS,
  procedure: TEXT,
  realDice: { words: "true or false", fits: (value) => typeof value === "boolean" },
  regain: GROUP,
  resource: { words: "text, or a path in the sheet", fits: (value) => TEXT.fits(value) || IDS.fits(value) },
  rolled: NUMBERS,
  rules: GROUP,
  seed: { words: "text or a number", fits: (value) => TEXT.fits(value) || typeof value === "number" },
  setups: GROUPS,
  sheets: GROUPS,
  vary: GROUP,
  without: IDS,
  worth: GROUP,
};

/** Refuses a setting that is not among those `known`, or is of the wrong shape. */
export function checkSettings(settings: unknown, known: readonly string[]): void {
  if (!isGroup(settings)) throw misshapen("The settings", GROUP, []);
  const stray = Object.keys(settings).find((key) => !known.includes(key));
  if (stray !== undefined) {
    throw new Refusal("bad-input", `There is no setting ${quoted(stray)}: ${suggestion(stray, known)}`, [
      stray,
    ]);
  }
  checkShapes(settings);
}

/** For arguments, each under the name of the setting that is like it. */
export function checkShapes(values: object): void {
  for (const [key, value] of Object.entries(values)) {
    const shape = own(SHAPES, key);
    if (value !== undefined && shape && !shape.fits(value)) throw misshapen(quoted(key), shape, [key]);
  }
}

function misshapen(name: string, { words }: Shape, path: readonly string[]): Refusal {
  return new Refusal("bad-input", `${name} must be ${words}.`, path);
}
