import { type Data, same, type Values } from "../../../base/data.ts";
import { figure } from "../../../base/words.ts";
import type { AnyField, Fields } from "../../../engine/fields.ts";
import type { Game } from "../../../engine/game.ts";
import { findGame } from "../../../games/registry.ts";
import { type GameQuestion, legalRules, type Question } from "./question.ts";

/** A value as a reader would say it. */
export function inWords(field: AnyField | undefined, value: Data): string {
  if (typeof value === "number") return figure(value);
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value === "object")
    return Object.values(value ?? {})
      .map((item) => inWords(undefined, item))
      .join(", ");
  const choice = field?.kind === "pick" ? field.choices.find((known) => known.value === value) : undefined;
  return choice?.label ?? value ?? "none";
}

/** "DC 15", "Effort 5": whatever is not at its default. */
function phrases(fields: Fields, values: Values): string[] {
  return Object.entries(fields)
    .filter(([key, field]) => values[key] !== undefined && !same(values[key], field.default))
    .map(([key, field]) => `${field.label} ${inWords(field, values[key])}`);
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
