import type { Values } from "../../../base/data.ts";
import type { Game } from "../../../engine/game.ts";
import { readRules } from "../../../engine/sheets.ts";
import { readRulesFile } from "../../../files/rules-file.ts";
import { sourceOf } from "../../shared/files.ts";

export { writeRulesFile } from "../../../files/new-files.ts";

export async function rulesIn(game: Game, file: File): Promise<Values> {
  return readRules(game, readRulesFile(game, await sourceOf(file)));
}
