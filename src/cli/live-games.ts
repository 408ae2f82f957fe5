import { Refusal } from "../base/refusal.ts";
import { quoted } from "../base/words.ts";
import { findGame } from "../games/registry.ts";
import { labGameFiles } from "../server/lab.ts";
import type { Call } from "./command.ts";
import { type LoadedGame, loadGameFile, watchGameFile } from "./game-file.ts";

/** The game files of a command that keeps running. */
export interface LiveGames {
  /** The last version of each that loaded. */
  loaded(): readonly LoadedGame[];
  labFiles(): Map<string, string>;
  /** With `--watch`, takes up each save from now on. Returns a function that stops. */
  follow(onReload?: () => void): () => void;
}

export async function liveGames({
  gameFiles,
  flags,
  terminal,
}: Call<{ readonly watch: boolean }>): Promise<LiveGames> {
  if (flags.watch && gameFiles.length === 0)
    throw new Refusal("bad-input", "--watch needs a --game-file to watch.");
  let own = await Promise.all(gameFiles.map(loadGameFile));
  const problems = new Map<string, string>();
  const watch = (file: string, index: number, onReload?: () => void): (() => void) =>
    watchGameFile(file, {
      onLoad(loaded): void {
        const others = own.toSpliced(index, 1).map(({ game }) => game);
        if (findGame(loaded.game.id, others)) {
          throw new Refusal("bad-input", `Two game files have the id ${quoted(loaded.game.id)}: change one.`);
        }
        own = own.with(index, loaded);
        problems.delete(file);
        onReload?.();
        terminal.print(`Reloaded ${file}.`);
      },
      onError({ message }): void {
        const problem = `${message} The last version that loaded stays in play.`;
        problems.set(file, problem);
        terminal.warn(problem);
      },
    });
  return {
    loaded: () => own,
    labFiles: () =>
      labGameFiles(
        own.map(({ source }) => source),
        flags.watch,
        [...problems.values()][0],
      ),
    follow(onReload) {
      const stops = flags.watch ? gameFiles.map((file, index) => watch(file, index, onReload)) : [];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
