import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { version } from "../../package.json";
import { scratchFolder, wordsOf } from "../support/cli.ts";

const MAIN = "dist/cli/main.js";
const { NO_COLOR, FORCE_COLOR, ...plainEnv } = process.env;

function run(line, env = {}, main = MAIN) {
  return spawnSync(process.execPath, [main, ...wordsOf(line)], {
    encoding: "utf8",
    env: { ...plainEnv, ...env },
  });
}

test("without a terminal, it shows the help and never waits for an answer", () => {
  expect(run("")).toMatchObject({ status: 0, stdout: expect.stringContaining("Commands") });
  expect(run("roll effort --dc 15 --effort 5")).toMatchObject({ status: 0, stderr: "" });
});

test("--version is the package's", () => {
  expect(run("--version").stdout).toBe(`${version}\n`);
});

test("a refusal is status 2 and one sentence on standard error", () => {
  expect(run("odds effort --dc 15 --effort 9")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: "--effort must be a whole number from 0 to 8, not 9.\n",
  });
});

test("a pipe gets no colour unless it is forced, and NO_COLOR has the last word", () => {
  const coloured = (env) => run("odds 2d6", env).stdout.includes("\x1b");
  expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(coloured)).toEqual([
    false,
    true,
    false,
  ]);
});

test("a closed pipe ends it quietly", async () => {
  const child = spawn(process.execPath, [MAIN, "odds", "d100000", "--json"]);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  child.stdout.once("data", () => child.stdout.destroy());
  const [status] = await once(child, "close");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("it runs without its bytecode, as under another version of Node", () => {
  const file = scratchFolder();
  cpSync("dist/cli", file(), { recursive: true, filter: (path) => !path.endsWith(".cache") });
  expect(JSON.parse(run("roll 2d6 --rolled 3,4 --json", {}, file("main.js")).stdout).total).toBe(7);
});

test("--watch answers again at each save, and outlives a broken one", async () => {
  const game = scratchFolder()("game.js");
  copyFileSync("examples/percentile.js", game);
  const source = readFileSync(game, "utf8");
  const child = spawn(process.execPath, [MAIN, "rules", "--game-file", game, "--watch"]);
  onTestFinished(() => child.kill());
  let said = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      said += chunk;
    });
  }
  const says = (words) => vi.waitFor(() => expect(said).toContain(words), { timeout: 30_000 });
  await says("Watching");
  writeFileSync(game, "export default (");
  await says("line 1");
  writeFileSync(game, source.replace(/summary: "/, 'summary: "Revised '));
  await says("Revised");
});
