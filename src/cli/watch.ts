import { spawnSync } from "node:child_process";
import { Refusal } from "../base/refusal.ts";
import { listOf } from "../base/words.ts";
import { watchGameFile } from "./game-file.ts";
import type { Terminal } from "./terminal.ts";

/** Each run is a process of its own, so that nothing of the last version lingers. */
export function runAtEachSave(argv: readonly string[], files: readonly string[], terminal: Terminal): void {
  if (files.length === 0) throw new Refusal("bad-input", "--watch needs a --game-file to watch.");
  const once = [...process.argv.slice(1, 2), ...argv.filter((argument) => !/^--watch(=|$)/i.test(argument))];
  const sayWaiting = (): void =>
    terminal.warn(terminal.style.dim(`\nWatching ${listOf(files)}. Ctrl-C stops.\n`));
  const run = (): void => {
    spawnSync(process.execPath, once, { stdio: ["ignore", "inherit", "inherit"] });
    sayWaiting();
  };
  const onError = ({ message }: Refusal): void => {
    terminal.warn(message);
    sayWaiting();
  };
  for (const file of files) watchGameFile(file, { onLoad: run, onError });
  run();
}
