import { same } from "../../base/data.ts";
import { Refusal } from "../../base/refusal.ts";
import { tried } from "../../engine/faults.ts";
import type { Game } from "../../engine/game.ts";
import { begin, choose, land, type Position, stepAt, type Turn } from "../../engine/run.ts";
import { bookingsOf } from "../log/entries.ts";
import type { EventOf } from "../log/events.ts";
import type { Check, Log, Step } from "./log.ts";

/** One step of a check, played again. */
export interface Replayed {
  readonly kind: Step["kind"];
  readonly before: Position;
  readonly after: Position;
}

function agrees({ run, event }: Turn, logged: Step | EventOf<"start">): boolean {
  return same(run.state, logged.state) && same(event.bookings, bookingsOf([logged]));
}

/** Plays a check again from its logged choices and faces. Gives nothing unless the rule does all that it did then. */
export function replay(game: Game, log: Log, { start, steps, end }: Check): Replayed[] | undefined {
  const { procedure, character: self, setup, rules } = start;
  const replayed = tried(game, () => {
    let turn = begin(game, { procedure, self, setup, rules, party: log.partyBefore(start, self) });
    if (!agrees(turn, start)) return undefined;
    const played: Replayed[] = [];
    for (const step of steps) {
      // Other entries may have changed the sheets between two steps.
      const before = { run: turn.run, party: log.partyBefore(step, self) };
      turn =
        step.kind === "throw"
          ? land(game, before, step.faces)
          : choose(game, before, step.option, step.answers);
      if (!agrees(turn, step)) return undefined;
      played.push({ kind: step.kind, before, after: turn });
    }
    const last = stepAt(game, { run: turn.run, party: log.partyBefore(end, self) });
    const tiers = end.results.map(({ tier }) => tier);
    return last.kind === "done" && same(last.results, tiers) ? played : undefined;
  });
  return replayed instanceof Refusal ? undefined : replayed;
}
