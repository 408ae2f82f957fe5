import { Refusal } from "../base/refusal.ts";
import { quoted } from "../base/words.ts";
import { type Random, secureRandom, seededRandom } from "../dice/random.ts";
import type { Game } from "../engine/game.ts";
import { quickOpening } from "../engine/quick.ts";
import type { Opening } from "../engine/run.ts";
import { partyOf, readRules, readSheet } from "../engine/sheets.ts";
import { gameById } from "../games/registry.ts";

/** A built-in game's id, or what `loadGame` returned. */
export type GameRef = string | Game;

/** Who rolls, and for what. */
export interface Question {
  /** Without sheets, the game's flat inputs, as its flags. With sheets, the procedure's set-up. */
  readonly inputs?: object;
  readonly rules?: object;
  /** The characters. They are never changed: a check gives back new ones. */
  readonly sheets?: readonly object[];
  /** The name of the one who acts; by default the first. */
  readonly as?: string;
}

export const QUESTION_KEYS = ["inputs", "rules", "sheets", "as"] as const;

export function gameOf(game: GameRef): Game {
  if (typeof game === "string") return gameById(game);
  if (game?.quick && game.houseRules) return game;
  throw new Refusal("bad-input", "A game is the id of a built-in one, or what loadGame returned.");
}

export function openingOf(
  game: Game,
  { inputs = {}, rules: given, sheets, as }: Question,
  procedure = "check",
): Opening {
  const rules = readRules(game, given);
  if (sheets === undefined) {
    if (procedure === "check" && as === undefined) return quickOpening(game, rules, inputs);
    throw new Refusal(
      "bad-input",
      `Give sheets: ${quoted(as ?? procedure)} cannot be played from inputs alone.`,
    );
  }
  const characters = sheets.map((sheet) => readSheet(game, rules, sheet, { allowUnknown: true }));
  if (!characters[0]) throw new Refusal("bad-input", "Sheets must be a list of one character or more.");
  return { procedure, self: as ?? characters[0].name, setup: inputs, rules, party: partyOf(characters) };
}

export function randomOf(seed: string | number | undefined): Random {
  return seed === undefined ? secureRandom(crypto) : seededRandom(String(seed));
}
