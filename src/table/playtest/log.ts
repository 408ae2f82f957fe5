// What a table's log says was played. No rule is run here.
import { same, type Values } from "../../base/data.ts";
import type { Party } from "../../engine/game.ts";
import { entriesOf, lastOf, sheetsAfter, standing, statusOf } from "../log/entries.ts";
import type { Entry, EventOf, TableEvent } from "../log/events.ts";
import type { TableExport } from "../log/export.ts";
import type { CharacterId, LogItem } from "../protocol.ts";

/** Who was at the table, and how their sheets stood, just before an event. */
export interface Moment {
  readonly sheets: Party;
  /** The last player known to hold each character. */
  readonly players: { readonly [id: CharacterId]: string | undefined };
  /** Those that the latest procedure began under. */
  readonly rules: Values;
}

export interface Play {
  readonly status: LogItem["status"];
  readonly time: string;
  readonly rules: Values;
  /** The events that stand. */
  readonly events: Entry;
}

export type Step = EventOf<"choice" | "throw">;

/** A finished procedure that had something at stake. */
export interface Check {
  readonly start: EventOf<"start">;
  readonly steps: readonly Step[];
  readonly end: EventOf<"end">;
  /** The index of the first step at which a push was open, and of the first that took one; −1 for none. */
  readonly opened: number;
  readonly pushed: number;
}

export class Log {
  /** Each procedure and each edit of a sheet. */
  readonly plays: readonly Play[];
  readonly #moments: Moment[] = [];
  readonly #backstage = new Set<CharacterId>();

  constructor({ table, events }: TableExport) {
    let moment: Moment = { sheets: {}, players: firstPlayers({ table, events }), rules: {} };
    for (const event of events) {
      if (event.kind === "enter" && event.private) this.#backstage.add(event.character);
      if (event.kind === "start") {
        const { character, player = moment.players[character], rules } = event;
        moment = { ...moment, players: { ...moment.players, [character]: player }, rules };
      }
      this.#moments.push(moment);
      const sheets = sheetsAfter(moment.sheets, event);
      if (sheets !== moment.sheets) moment = { ...moment, sheets };
    }
    this.plays = entriesOf(events).flatMap((entry) => {
      if (!lastOf(entry, "call", "start", "edit")) return [];
      const first = lastOf(entry, "start") ?? (entry[0] as TableEvent);
      const { rules } = this.before(first);
      return { status: statusOf(entry), time: first.time, rules, events: standing(entry) };
    });
  }

  before({ seq }: TableEvent): Moment {
    return this.#moments[seq - 1] as Moment;
  }

  /** The sheets that a character's rule could look at. */
  partyBefore(event: TableEvent, self: CharacterId): Party {
    const sheets = Object.entries(this.before(event).sheets);
    return Object.fromEntries(sheets.filter(([id]) => id === self || !this.#backstage.has(id)));
  }
}

/** The log names a character's player with each of their procedures, so the first one speaks for all before it. */
function firstPlayers({ table: { places, seats }, events }: TableExport): Moment["players"] {
  const players: Record<CharacterId, string | undefined> = {};
  for (const event of events) if (event.kind === "start") players[event.character] ??= event.player;
  for (const [id, { seat }] of Object.entries(places))
    players[id] ??= seats.find((known) => known.id === seat)?.name;
  return players;
}

export function checkIn({ status, events }: Play): Check | undefined {
  const [start, end] = [lastOf(events, "start"), lastOf(events, "end")];
  if (status !== "done" || !start || !end || end.results.length === 0) return undefined;
  const steps = events.filter((event) => event.kind === "choice" || event.kind === "throw");
  return {
    start,
    steps,
    end,
    opened: steps.findIndex((step) => step.kind === "choice" && step.pushes.length > 0),
    pushed: steps.findIndex(
      (step, index) =>
        step.kind === "choice" &&
        step.role === "push" &&
        !leadsBack(steps.slice(index), steps[index - 1] ?? start),
    ),
  };
}

/** A push that is vetoed or thought better of comes back to where it was, with nothing thrown or paid. */
function leadsBack(steps: readonly Step[], from: Step | EventOf<"start">): boolean {
  for (const step of steps) {
    if (step.kind === "throw" || step.bookings.length > 0) return false;
    if (same(step.state, from.state)) return true;
  }
  return false;
}
