import { readFileSync } from "node:fs";
import { pushroll } from "../support/cli.ts";

export const PAGE = readFileSync(new URL("../../docs/claims.md", import.meta.url), "utf8");

const cellsOf = (line) =>
  line
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim().replaceAll("`", ""));

/** Each claim: its heading, its text, its commands, and its table's rows as flags and figures. */
export const sections = PAGE.split(/^(?=##+ )/m)
  .filter((text) => text.startsWith("### "))
  .map((text) => {
    const [head, , ...body] = text.match(/^\|.*$/gm).map(cellsOf);
    const flags = head.filter((name) => name.startsWith("--"));
    return {
      title: /^### (.*)/.exec(text)[1],
      text,
      commands: text.match(/^pushroll .*$/gm).map((line) => line.replace(/^pushroll /, "")),
      rows: body.map((cells) => ({
        flags: flags.map((flag, column) => `${flag} ${cells[column]}`).join(" "),
        figures: cells.slice(flags.length),
      })),
    };
  });

export async function jsonOf(line) {
  const { status, out, err } = await pushroll(`${line} --json`);
  if (status !== 0) throw new Error(`${line}: ${err}`);
  return JSON.parse(out);
}
