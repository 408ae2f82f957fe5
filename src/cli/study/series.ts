import { type Aim, GOALS } from "../../analysis/aim.ts";
import { isRange, parseRange, type Scalar } from "../../analysis/ranges.ts";
import { MAX_CHECKS, type Regain, type Series } from "../../analysis/series.ts";
import { same, type Values } from "../../base/data.ts";
import { Refusal } from "../../base/refusal.ts";
import { figure, listOf, quoted } from "../../base/words.ts";
import { optional, pick, type ValuesOf, whole } from "../../engine/fields.ts";
import { readField } from "../../engine/read-fields.ts";
import { begin } from "../../engine/run.ts";
import { AS_FLAGS, flagName, readPairs, repeated, valued } from "../flags.ts";
import type { Stage } from "../opening.ts";

export const SERIES_FLAGS = {
  checks: optional(whole("How many checks follow one another", { min: 1, max: MAX_CHECKS })),
  regain: valued("[RESOURCE=]N", "Points that come back between checks, as in 1 or stress=2"),
  every: optional(whole("How many checks pass between gains; 1 if left out", { min: 1, max: MAX_CHECKS })),
};

export const AIM_FLAGS = {
  goal: optional(pick("What best play aims at: the most wins, or winning every time", GOALS)),
  worth: repeated("COST=N", "What a story cost is worth against a success, as in minor=0.2,major=0.7"),
};

/** A flag of the game that was given several values. */
export interface Varied {
  readonly key: string;
  readonly values: readonly Scalar[];
}

export function variedInputs({ fields, input }: Stage): Varied[] {
  return Object.entries(input).flatMap(([key, typed]) => {
    const field = fields[key];
    if (!field || typeof typed !== "string" || !isRange(field, typed)) return [];
    return [{ key, values: parseRange(field, typed, flagName(key)) }];
  });
}

/** A flag with several values gives one to each check in turn. `checks` stands in where `--checks` is left out. */
export function seriesOf(stage: Stage, flags: ValuesOf<typeof SERIES_FLAGS>, checks?: number): Series {
  const varied = variedInputs(stage);
  const turns = varied[0]?.values.length ?? 1;
  if (varied.some(({ values }) => values.length !== turns)) {
    const names = listOf(varied.map(({ key }) => flagName(key)));
    throw new Refusal("bad-input", `${names} give a value to each check in turn, so they need as many each.`);
  }
  const at = (turn: number, among = varied): Values =>
    Object.fromEntries(among.map(({ key, values }) => [key, values[turn]]));
  const first = { ...stage.input, ...at(0) };
  const opening = stage.open(first);
  begin(stage.game, opening, AS_FLAGS);
  const onSheet = varied.find((one) =>
    one.values.some((_, turn) => !same(stage.open({ ...first, ...at(turn, [one]) }).party, opening.party)),
  );
  if (onSheet) {
    const fault = `${flagName(onSheet.key)} belongs to the character, not to a check`;
    throw new Refusal("bad-input", `${fault}: give it one value.`);
  }
  const count = flags.checks ?? (varied.length > 0 ? turns : checks);
  if (count === undefined) {
    throw new Refusal(
      "bad-input",
      `--checks is missing: give a whole number from 1 to ${figure(MAX_CHECKS)}.`,
    );
  }
  const setups = Array.from(
    { length: turns },
    (_, turn) => stage.open({ ...first, ...at(turn) }).setup as Values,
  );
  return { opening, checks: count, setups, regain: regainOf(flags) };
}

function regainOf({ regain, every }: ValuesOf<typeof SERIES_FLAGS>): Regain | undefined {
  if (regain === undefined) {
    if (every === undefined) return undefined;
    throw new Refusal("bad-input", "--every needs --regain, to say what comes back.");
  }
  const split = regain.lastIndexOf("=");
  const amount = readField(whole("--regain"), regain.slice(split + 1)) as number;
  return { resource: split < 0 ? undefined : regain.slice(0, split), amount, every };
}

export function aimOf({ goal = "successes", worth }: ValuesOf<typeof AIM_FLAGS>): Aim {
  const pairs = readPairs(
    worth.flatMap((given) => given.split(/,(?=[^,]*=)/)),
    "--worth",
  );
  const worths = Object.entries(pairs).map(([cost, typed]) => {
    if (/^(\d+[.,]?\d*|\.\d+)$/.test(typed.trim()))
      return [cost.toLowerCase(), Number(typed.replace(",", "."))];
    throw new Refusal(
      "bad-input",
      `--worth takes a number of 0 or more, as in ${cost}=0.5, not ${quoted(typed)}.`,
    );
  });
  return { goal, worth: Object.fromEntries(worths) };
}
