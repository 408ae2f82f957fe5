import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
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

/** The JSON that a command line prints. */
export async function answerTo(line) {
  const { status, out, err } = await pushroll([...wordsOf(line), "--json"]);
  if (status !== 0) throw new Error(err);
  return JSON.parse(out);
}

/** A folder that lasts as long as the test, and a way to name a file in it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pushroll-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return (name = "", contents) => {
    const path = join(folder, name);
    if (contents !== undefined) writeFileSync(path, contents);
    return path;
  };
}
