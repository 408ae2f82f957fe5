import type { Refusal } from "../base/refusal.ts";
import type { Entry } from "../table/log/events.ts";
import { checkOf, positionOf } from "../table/prompts.ts";
import type { Aim, EntryId } from "../table/protocol.ts";
import type { Table } from "../table/table.ts";
import { checkView } from "../table/views/views.ts";
import type { Counter } from "./counter.ts";
import { allSame } from "./feed.ts";
import type { Shelved } from "./shelf.ts";

interface Counting {
  /** What the count rests on. */
  readonly basis: readonly unknown[];
  /** An `Odds` as JSON, once there is one. */
  json?: string;
}

function noteOn({ code, message }: Refusal, tooLarge: string): string {
  return JSON.stringify(code === "too-large" ? tooLarge : message);
}

/** The odds of one table's open checks: asked for after each change, and dropped as soon as they no longer hold. */
export class OddsBoard {
  readonly #counter: Counter;
  readonly #onChange: () => void;
  #countings = new Map<EntryId, Counting>();

  constructor(counter: Counter, onChange: () => void) {
    this.#counter = counter;
    this.#onChange = onChange;
  }

  of(check: EntryId): string | undefined {
    return this.#countings.get(check)?.json;
  }

  clear(): void {
    this.#countings = new Map();
  }

  follow(table: Table, shelved: Shelved | undefined): void {
    const before = this.#countings;
    this.clear();
    if (!shelved) return;
    for (const entry of Object.values(table.open)) {
      const { entry: check, character } = checkOf(entry);
      const aim = table.settings.advice ? table.places[character]?.aim : undefined;
      const basis = [shelved, entry, table.sheets, table.settings.odds, aim];
      const known = before.get(check);
      const counting = known && allSame(known.basis, basis) ? known : { basis };
      this.#countings.set(check, counting);
      if (counting !== known) this.#count(table, shelved, entry, counting, aim);
    }
  }

  #count(table: Table, { game, source }: Shelved, entry: Entry, counting: Counting, aim?: Aim): void {
    const position = positionOf(table, entry);
    const check = checkView(game, table, entry, "gm");
    if (!position || check?.prompt.kind !== "choice") return;
    const question = { game: source ?? game.id, position };
    const job = {
      table: table.id,
      check: check.id,
      wanted: () => this.#countings.get(check.id) === counting,
    };
    const show = (members: string): void => {
      counting.json = `{${members}}`;
      this.#onChange();
    };
    const adviseAfter = (outlooks: string): void => {
      const done = (answer: string | Refusal): void => {
        const tooLarge = aim?.checksAfter
          ? "That is too far ahead to count: expect fewer checks."
          : "This check is too large to advise on.";
        const advice = typeof answer === "string" ? answer : `{"note":${noteOn(answer, tooLarge)}}`;
        if (advice) show(`${outlooks},"advice":${advice}`);
      };
      if (aim) this.#counter.count({ ...job, question: { ...question, aim }, done });
    };
    const done = (answer: string | Refusal): void => {
      const tooLarge = "These odds are too large to count. The check goes on without them.";
      const outlooks = `"outlooks":${typeof answer === "string" ? answer : `{},"note":${noteOn(answer, tooLarge)}`}`;
      show(outlooks);
      adviseAfter(outlooks);
    };
    if (table.settings.odds) this.#counter.count({ ...job, question, done });
    else adviseAfter('"outlooks":{}');
  }
}
