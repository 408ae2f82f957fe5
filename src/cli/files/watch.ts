import { spawnSync } from "node:child_process";
import type { Refusal } from "../../base/refusal.ts";
import { listOf } from "../../base/words.ts";
import type { Terminal } from "../terminal.ts";
import { watchGameFile } from "./game-file.ts";

/** Each run is a process of its own, so that nothing of the last version lingers. */
export async function runAtEachSave(
  argv: readonly string[],
  files: readonly string[],
  terminal: Terminal,
): Promise<void> {
  const once = [...process.argv.slice(1, 2), ...argv.filter((argument) => !/^--watch(=|$)/i.test(argument))];
  await answerAtEachSave(files, terminal, () => {
    spawnSync(process.execPath, once, { stdio: ["ignore", "inherit", "inherit"] });
  });
}

/** Answers now, and again whenever a save of one of the files loads. A refusal is shown, and the watch goes on. */
export async function answerAtEachSave(
  files: readonly string[],
  terminal: Terminal,
  answer: () => unknown,
): Promise<void> {
  const sayWaiting = (): void =>
    terminal.warn(terminal.style.dim(`\nWatching ${listOf(files)}. Ctrl-C stops.\n`));
  const onLoad = async (): Promise<void> => {
    await answer();
    sayWaiting();
  };
  const onError = ({ message }: Refusal): void => {
    terminal.warn(message);
    sayWaiting();
  };
  for (const file of files) watchGameFile(file, { onLoad, onError });
  await onLoad().catch(onError);
}
