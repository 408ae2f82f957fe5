import { Refusal } from "../base/refusal.ts";
import { quoted } from "../base/words.ts";
import { findGame } from "../games/registry.ts";
import { labGameFiles } from "../server/lab.ts";
import { type LoadedGame, loadGameFile, watchGameFile } from "./game-file.ts";
import type { Terminal } from "./terminal.ts";

/** The games of `--game-file`, for a command that keeps running. */
export interface GameShelf {
  /** Each as it last loaded. */
  readonly own: readonly LoadedGame[];
  labFiles(watching: boolean): Map<string, string>;
  /** Takes up each save, and gives a function that stops. */
  watch(terminal: Terminal, onChange?: () => void): () => void;
}

export async function loadShelf(files: readonly string[]): Promise<GameShelf> {
  const own = await Promise.all(files.map(loadGameFile));
  const problems = new Map<string, string>();
  const replace = (index: number, loaded: LoadedGame): void => {
    const others = own.toSpliced(index, 1).map(({ game }) => game);
    if (findGame(loaded.game.id, others)) {
      throw new Refusal("bad-input", `Two game files have the id ${quoted(loaded.game.id)}: change one.`);
    }
    own[index] = loaded;
  };
  return {
    own,
    labFiles: (watching) =>
      labGameFiles(
        own.map(({ source }) => source),
        watching,
        [...problems.values()][0],
      ),
    watch(terminal, onChange) {
      const watchers = files.map((file, index) =>
        watchGameFile(file, {
          onLoad(loaded): void {
            replace(index, loaded);
            problems.delete(file);
            onChange?.();
            terminal.print(`Reloaded ${file}.`);
          },
          onError({ message }): void {
            problems.set(file, message);
            terminal.warn(`${message} The last version that loaded stays in play.`);
          },
        }),
      );
      return () => {
        for (const stop of watchers) stop();
      };
    },
  };
}
