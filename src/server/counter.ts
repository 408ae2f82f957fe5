import { ODDS_BUDGET } from "../analysis/budget.ts";
import { Recent } from "../base/recent.ts";
import type { Refusal } from "../base/refusal.ts";
import type { GameSource } from "../engine/game-file/load.ts";
import type { Position } from "../engine/run.ts";
import type { Aim, EntryId, TableId } from "../table/protocol.ts";
import { Thread } from "./thread.ts";

/** Some ten milliseconds of counting. */
const QUICK_BUDGET = 20_000;
/** A table waits out the time of its counts as if this much of a thread were its own. */
const FAIR_SHARE = 1 / 20;
const MAX_QUICK_DEBT_MS = 10_000;

export interface Question {
  /** A built-in game's id, or a game file. */
  readonly game: string | GameSource;
  readonly position: Position;
  /** With an aim it asks for advice, and without one for outlooks. */
  readonly aim?: Aim;
  readonly units: number;
}

export interface Job {
  readonly table: TableId;
  readonly check: EntryId;
  readonly question: Omit<Question, "units">;
  /** False once play has moved on. */
  wanted(): boolean;
  /** The answer as JSON, or why there is none. */
  done(answer: string | Refusal): void;
}

/** One thread and its queue. The table that has had least of the thread lately goes first. */
class Lane {
  readonly thread: Thread<Question, string>;
  readonly #units: number;
  readonly #milliseconds: number;
  readonly #waiting = new Map<string, Job>();
  /** By table: when it will have waited out the time that its counts took. */
  readonly #turns = new Recent<TableId, { at: number }>(10_000);
  #busy = false;

  constructor(file: URL, units: number, milliseconds: number) {
    const resourceLimits = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 400 };
    this.thread = new Thread(file, { resourceLimits });
    this.#units = units;
    this.#milliseconds = milliseconds;
  }

  add(job: Job): void {
    this.#waiting.set(`${job.table}/${job.check}`, job);
    if (!this.#busy) void this.#work();
  }

  /** How many milliseconds a table has yet to wait out. */
  debtOf(table: TableId): number {
    return Math.max(0, this.#turnOf(table).at - performance.now());
  }

  #turnOf(table: TableId): { at: number } {
    return this.#turns.obtain(table, () => ({ at: 0 }));
  }

  async #work(): Promise<void> {
    this.#busy = true;
    while (this.#waiting.size > 0) {
      const [key, job] = [...this.#waiting].reduce((first, other) =>
        this.debtOf(other[1].table) < this.debtOf(first[1].table) ? other : first,
      );
      this.#waiting.delete(key);
      if (!job.wanted()) continue;
      const began = performance.now();
      const asked = this.thread.ask({ ...job.question, units: this.#units }, this.#milliseconds);
      const answer = await asked.catch((refusal: Refusal) => refusal);
      const turn = this.#turnOf(job.table);
      turn.at = Math.max(turn.at, began) + (performance.now() - began) / FAIR_SHARE;
      if (job.wanted()) job.done(answer);
    }
    this.#busy = false;
  }
}

/**
 * Counts odds off the main thread. Each count is tried on a small budget first. What outgrows that goes to a
 * second thread, as do advice and the counts of a table that has had more than its share. So heavy odds never
 * stand in front of light ones.
 */
export class Counter {
  readonly #quick: Lane;
  readonly #slow: Lane;

  constructor(threads: URL) {
    const file = new URL("odds.thread.js", threads);
    this.#quick = new Lane(file, QUICK_BUDGET, 1_000);
    this.#slow = new Lane(file, ODDS_BUDGET, 10_000);
    this.#quick.thread.start();
  }

  count(job: Job): void {
    const done: Job["done"] = (answer) => {
      if (typeof answer !== "string" && answer.code === "too-large") this.#slow.add(job);
      else job.done(answer);
    };
    if (job.question.aim || this.#quick.debtOf(job.table) > MAX_QUICK_DEBT_MS) this.#slow.add(job);
    else this.#quick.add({ ...job, done });
  }

  /** For when no job is wanted any more. */
  stop(): void {
    this.#quick.thread.stop();
    this.#slow.thread.stop();
  }
}
