/** The last line of a game's module, which makes stack traces call it by its file's name. */
export function placeMark(file: string): string {
  return `\n//# sourceURL=game-file:${encodeURIComponent(file)}`;
}

/** "luck.js, line 12", if a game file was running when the error was thrown. */
export function placeOf(error: unknown): string | undefined {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  // Where the mark is not honoured, it still ends the module's data: URL, encoded once more.
  const [, colon, file, line] = /game-file(:|%3A)([^\s:]+):(\d+)/.exec(stack) ?? [];
  if (file === undefined) return undefined;
  return `${decodeURIComponent(colon === ":" ? file : decodeURIComponent(file))}, line ${line}`;
}
