import { runProgram } from "../../src/cli/program.ts";
import { styleOf } from "../../src/cli/text/style.ts";

/** Splits a command line as a shell would, but for double quotes only. */
export function wordsOf(line) {
  return Array.isArray(line)
    ? line
    : (line.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replaceAll('"', ""));
}

/** Runs a command line in this process, with nobody at the terminal unless `terminal` says otherwise. */
export async function pushroll(line, terminal = {}) {
  const written = { out: "", err: "" };
  const status = await runProgram(wordsOf(line), {
    columns: 100,
    style: styleOf(false),
    print(text) {
      written.out += `${text}\n`;
    },
    warn(text) {
      written.err += `${text}\n`;
    },
    person: () => undefined,
    ...terminal,
  });
  return { status, ...written };
}
