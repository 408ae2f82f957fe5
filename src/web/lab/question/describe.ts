import { same, type Values } from "../../../base/data.ts";
import type { Fields } from "../../../engine/fields.ts";
import type { Game } from "../../../engine/game.ts";
import { valueInWords } from "../../../engine/terms.ts";
import { findGame } from "../../../games/registry.ts";
import { type GameQuestion, legalRules, type Question } from "./question.ts";

/** "DC 15", "Effort 5": whatever is not at its default. */
function phrases(fields: Fields, values: Values): string[] {
  return Object.entries(fields)
    .filter(([key, field]) => values[key] !== undefined && !same(values[key], field.default))
    .map(([key, field]) => `${field.label} ${valueInWords(field, values[key])}`);
}

export function describeInputs(game: Game, { rules, inputs }: GameQuestion): string {
  const fields = game.quick.inputs(legalRules(game, rules));
  return [...phrases(fields, inputs), ...phrases(game.houseRules, rules)].join(" · ");
}

/** What a saved chart says of where it came from. */
export function describeQuestion(question: Question, games: readonly Game[]): string {
  const game = "game" in question && findGame(question.game, games);
  return game ? `${game.title}: ${describeInputs(game, question)}` : "Plain dice";
}
