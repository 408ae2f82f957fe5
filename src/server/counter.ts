import { ODDS_BUDGET } from "../analysis/budget.ts";
import type { Refusal } from "../base/refusal.ts";
import type { GameSource } from "../engine/game-file/load.ts";
import type { Position } from "../engine/run.ts";
import type { Aim, EntryId, TableId } from "../table/protocol.ts";
import { Thread } from "./thread.ts";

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

/** One thread, and a queue in which the tables take turns. */
class Lane {
  readonly thread: Thread<Question, string>;
  readonly #units: number;
  readonly #milliseconds: number;
  readonly #waiting = new Map<TableId, Map<EntryId, Job>>();
  #busy = false;

  constructor(file: URL, units: number, milliseconds: number) {
    const resourceLimits = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 400 };
    this.thread = new Thread(file, { resourceLimits });
    this.#units = units;
    this.#milliseconds = milliseconds;
  }

  add(job: Job): void {
    this.#waiting.set(job.table, (this.#waiting.get(job.table) ?? new Map()).set(job.check, job));
    if (!this.#busy) void this.#work();
  }

  async #work(): Promise<void> {
    this.#busy = true;
    for (const [table, jobs] of this.#waiting) {
      const job = jobs.values().next().value as Job;
      jobs.delete(job.check);
      if (job.wanted()) {
        const asked = this.thread.ask({ ...job.question, units: this.#units }, this.#milliseconds);
        const answer = await asked.catch((refusal: Refusal) => refusal);
        if (job.wanted()) job.done(answer);
      }
      this.#waiting.delete(table);
      if (jobs.size > 0) this.#waiting.set(table, jobs);
    }
    this.#busy = false;
  }
}

/** About ten milliseconds of counting. */
const QUICK_BUDGET = 20_000;

/**
 * Counts odds off the main thread. Each count is tried on a small budget first. What outgrows that, and all
 * advice, goes to a second thread, so that heavy odds never stand in front of light ones.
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
    if (job.question.aim) this.#slow.add(job);
    else this.#quick.add({ ...job, done });
  }

  /** For when no job is wanted any more. */
  stop(): void {
    this.#quick.thread.stop();
    this.#slow.thread.stop();
  }
}
