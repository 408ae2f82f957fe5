import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { flagName } from "../src/cli/flags.ts";
import { type Fields, firstValues } from "../src/engine/fields.ts";
import { setupFields } from "../src/engine/run.ts";
import { partyOf, readRules } from "../src/engine/sheets.ts";
import { games } from "../src/games/registry.ts";

function flagsFor(fields: Fields): string[] {
  return Object.entries(firstValues(fields)).flatMap(([key, value]) =>
    typeof value === "number" || (typeof value === "string" && value) ? `${flagName(key)}=${value}` : [],
  );
}

/** Runs the everyday commands once each, so that the launcher keeps their code compiled. It keeps no answer. */
export function warmUp(launcher: string): void {
  const folder = mkdtempSync(join(tmpdir(), "pushroll-"));
  const keepBytecode = 'process.on("exit", require(process.argv[1]).saveBytecode)';
  const run = (...argv: string[]): unknown =>
    spawnSync(process.execPath, ["-e", keepBytecode, launcher, ...argv], { cwd: folder, stdio: "ignore" });
  for (const game of games) {
    const rules = readRules(game);
    const check = [game.id, ...flagsFor(game.quick.inputs(rules))];
    run("odds", ...check);
    run("plan", ...check, "--checks=2");
    run("sweep", ...check, "--csv");
    if (game !== games[0]) continue;
    const scene = {
      procedure: "check",
      rules,
      party: partyOf(game.samples),
      self: game.samples[0]?.name ?? "",
    };
    run("new", game.id, "hero.yaml");
    run("roll", "--sheet=hero.yaml", ...flagsFor(setupFields(game, scene)));
  }
  run("odds", "20d6kh10+20d6");
  rmSync(folder, { recursive: true });
}
