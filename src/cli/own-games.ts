import { Refusal } from "../base/refusal.ts";
import { quoted } from "../base/words.ts";
import type { Game } from "../engine/game.ts";
import { findGame } from "../games/registry.ts";
import { loadGameFile } from "./game-file.ts";

/** The games of `--game-file`. */
export async function loadOwnGames(files: readonly string[]): Promise<Game[]> {
  const games: Game[] = [];
  for (const file of files) {
    const { game } = await loadGameFile(file);
    if (findGame(game.id, games)) {
      throw new Refusal("bad-input", `Two game files have the id ${quoted(game.id)}: change one.`);
    }
    games.push(game);
  }
  return games;
}
