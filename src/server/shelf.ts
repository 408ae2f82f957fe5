import type { Game } from "../engine/game.ts";
import type { GameSource } from "../engine/game-file/load.ts";

/** A game that tables can play. Only whoever starts the server can put one on its shelf. */
export interface Shelved {
  readonly game: Game;
  /** For a game file: the very text that was loaded, which the odds threads load too. */
  readonly source?: GameSource;
}
