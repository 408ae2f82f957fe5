const SCHEME = "game-file:";

/** The last line of a game's module, which makes stack traces call it by its file's name. */
export function placeMark(file: string): string {
  return `\n//# sourceURL=${SCHEME}${encodeURIComponent(file)}\n`;
}

/** "luck.js, line 12", if a game file was running when the error was thrown. */
export function placeOf(error: unknown): string | undefined {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const [, file, line] = new RegExp(`${SCHEME}([^\\s:]+):(\\d+)`).exec(stack) ?? [];
  return file === undefined ? undefined : `${decodeURIComponent(file)}, line ${line}`;
}
