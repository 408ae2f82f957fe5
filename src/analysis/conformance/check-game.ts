import type { Values } from "../../base/data.ts";
import { Refusal } from "../../base/refusal.ts";
import { sentence } from "../../base/words.ts";
import { seededRandom } from "../../dice/random.ts";
import type { Game, Party } from "../../engine/game.ts";
import { placeOf } from "../../engine/game-file/place.ts";
import { Draw } from "./draw.ts";
import { Breach, LAWS, type LawId } from "./laws.ts";
import { inspectSamples } from "./layout.ts";
import { drawOpening } from "./openings.ts";
import { checkOrder } from "./orders.ts";
import { touchedFrozen } from "./plain-data.ts";
import { checkNotes, checkRepeatable, checkSecrets } from "./replay.ts";
import { Trial } from "./trial.ts";
import { open, walk } from "./walk.ts";

/** A broken law, with all that it takes to see it again. Plain data. */
export interface Failure {
  readonly law: LawId;
  /** What went wrong, as a sentence. */
  readonly problem: string;
  readonly advice: string;
  /** "luck.js, line 12", where a game file threw. */
  readonly place?: string;
  readonly procedure?: string;
  readonly given?: {
    readonly rules: Values;
    readonly self: string;
    readonly party: Party;
    readonly setup: Values;
  };
  readonly steps: readonly string[];
}

export interface Conformance {
  /** How many cases were played. */
  readonly cases: number;
  /** `cases` is how many of them put this law to the test. */
  readonly laws: readonly { readonly id: LawId; readonly holds: string; readonly cases: number }[];
  /** The first failure of each law in each procedure. The game is sound if there is none. */
  readonly failures: readonly Failure[];
  /** Procedures that never started and options that were never open, as `check` or `check/push`. */
  readonly unreached: readonly string[];
}

export interface CheckOptions {
  /** The same seed tries the same cases. */
  readonly seed?: string;
  /** How many cases to try for each procedure. */
  readonly cases?: number;
  /** Runs each case, and may throw to break off one that hangs. */
  supervise?(run: () => void): void;
}

export const DEFAULT_CASES = 200;
/** After this many failed cases a procedure has told what it has to tell. */
const MOST_FAILED_CASES = 20;

/** Plays every procedure of a game in generated cases, tame ones first, and holds it to each of the laws. */
export function checkGame(game: Game, options: CheckOptions = {}): Conformance {
  const { seed = "", cases = DEFAULT_CASES, supervise = (run) => run() } = options;
  const failures: Failure[] = [];
  const tested = new Map<LawId, number>([["sheets", 1]]);
  const reached = new Set<string>();
  let played = 0;
  const record = (failure: Failure): void => {
    if (!failures.some(({ law, procedure }) => law === failure.law && procedure === failure.procedure))
      failures.push(failure);
  };

  try {
    supervise(() => inspectSamples(game));
  } catch (error) {
    record(failureFrom(error));
  }
  for (const procedure of failures.length > 0 ? [] : Object.keys(game.procedures)) {
    for (let index = 0, failed = 0; index < cases && failed < MOST_FAILED_CASES; index++) {
      const draw = new Draw(seededRandom(`${seed}/${procedure}/${index}`), (index + 1) / cases);
      let trial: Trial | undefined;
      try {
        supervise(() => {
          const opening = drawOpening(game, procedure, draw);
          trial = opening && new Trial(game, opening, draw);
          if (trial && runTrial(trial)) reached.add(procedure);
        });
      } catch (error) {
        record({ ...failureFrom(error), procedure, ...(trial && wayTo(trial)) });
        failed += error instanceof Hung ? MOST_FAILED_CASES : 1;
      }
      if (trial?.tested.size) played++;
      for (const law of trial?.tested ?? []) tested.set(law, (tested.get(law) ?? 0) + 1);
      for (const id of trial?.opened ?? []) reached.add(`${procedure}/${id.split(":")[0]}`);
    }
  }

  const laws = Object.entries(LAWS).map(([id, { holds }]) => ({
    id: id as LawId,
    holds,
    cases: tested.get(id as LawId) ?? 0,
  }));
  const unreached = Object.entries(game.procedures)
    .flatMap(([id, { options }]) =>
      reached.has(id) ? Object.keys(options).map((option) => `${id}/${option}`) : id,
    )
    .filter((part) => !reached.has(part));
  return { cases: played, laws, failures, unreached: failures.length > 0 ? [] : unreached };
}

/** What `supervise` throws to break off a case. */
export class Hung extends Breach {
  constructor(seconds: number) {
    super("ends", `the rule's own code has not answered after ${seconds} seconds, as if caught in a loop`);
  }
}

function runTrial(trial: Trial): boolean {
  try {
    const start = open(trial);
    if (!start) return false;
    const turns = walk(trial, start, false);
    trial.tested.add("sheets");
    checkRepeatable(trial, turns);
    checkNotes(trial, turns);
    checkSecrets(trial, turns);
    checkOrder(trial, start);
    walk(trial, start, true);
  } catch (error) {
    // A case past the limit on dice is refused in real play as well.
    if (!(error instanceof Refusal && error.code === "too-large")) throw error;
  }
  return true;
}

function wayTo(trial: Trial): Pick<Failure, "given" | "steps"> {
  const { rules, self, party, setup } = trial.opening;
  return { given: { rules, self, party, setup }, steps: trial.steps() };
}

function failureFrom(thrown: unknown): Failure {
  const error = thrown instanceof Refusal && thrown.cause ? thrown.cause : thrown;
  const message = error instanceof Error ? error.message : String(error);
  const [law, problem] = error instanceof Breach ? [error.law, message] : diagnose(error, message);
  return { law, problem: sentence(problem), advice: LAWS[law].advice, place: placeOf(error), steps: [] };
}

/** Faults that only the engine meets, on a path that no walk has inspected, are known by its words for them. */
function diagnose(error: unknown, message: string): [LawId, string] {
  if (touchedFrozen(error)) return ["in-place", `the rule changes in place what it was given: ${message}`];
  if (/round in circles|without end/.test(message)) return ["ends", `a path never ends: ${message}`];
  if (/out of bounds/.test(message)) return ["bounds", message];
  return ["runs", error instanceof Refusal ? message : `the rule throws an error: ${message}`];
}
