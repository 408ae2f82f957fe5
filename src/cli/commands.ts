import { own } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import { quoted, suggestion } from "../base/words.ts";
import { type Fields, toggle } from "../engine/fields.ts";
import type { Command } from "./command.ts";
import { repeated } from "./flags.ts";

/** What each command is for, in the order of the help. */
export const SUMMARIES: Readonly<Record<string, string>> = {
  roll: "Play a check, or throw plain dice",
  odds: "Count the exact odds of a check, or of plain dice",
  rules: "Read a game's rule, house rules and credit",
  new: "Write a starter sheet",
  sheet: "Show a sheet",
  run: "Run any other procedure on a sheet: an award, a rest, a new scene",
  serve: "Host a table that a group joins from their phones",
  plan: "Find best play over a run of checks",
  sweep: "Count the odds over ranges of inputs and house rules",
  simulate: "Estimate what is too large to count",
  lab: "Open the designer's lab, or write it out as files",
  report: "Make a playtest report from a table's export",
  "check-game": "Test a game of your own",
};

export const COMMON_FLAGS = {
  gameFile: repeated("FILE", "Load a game of your own"),
  help: toggle("Show this help"),
};

const WATCH = toggle("Answer again at each save of the game file");

/** A command's flags, but for those that a game adds. */
export function flagsOf({ flags, watchable }: Command): Fields {
  return { ...flags, ...(watchable && { watch: WATCH }), ...COMMON_FLAGS };
}

/** A command's code is loaded only when it is asked for. */
export async function loadCommand(name: string): Promise<Command> {
  if (own(SUMMARIES, name)) return (await import(`./commands/${name}.ts`)).command;
  const advice = suggestion(name, Object.keys(SUMMARIES));
  throw new Refusal("bad-input", `There is no command ${quoted(name)}: ${advice}`);
}
