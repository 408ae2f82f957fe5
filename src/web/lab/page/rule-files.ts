import type { Values } from "../../../base/data.ts";
import type { Game } from "../../../engine/game.ts";
import { readRules } from "../../../engine/sheets.ts";
import { readRulesFile } from "../../../files/rules-file.ts";
import { decodeSource, MAX_FILE_BYTES } from "../../../files/source.ts";

export { writeRulesFile } from "../../../files/new-files.ts";

export async function rulesIn(game: Game, file: File): Promise<Values> {
  // One byte past the limit is enough to be refused for it.
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  return readRules(game, readRulesFile(game, decodeSource(file.name, bytes)));
}
