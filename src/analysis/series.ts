import { DataMap, type Values } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import { loosely, quoted, suggestion } from "../base/words.ts";
import { book } from "../engine/books.ts";
import { whole } from "../engine/fields.ts";
import type { Game, Party } from "../engine/game.ts";
import { readField, readFields } from "../engine/read-fields.ts";
import {
  begin,
  type Opening,
  type Position,
  type Run,
  sceneOf,
  setupFields,
  unstarted,
} from "../engine/run.ts";
import { type Resource, readSheet, resourcesOf } from "../engine/sheets.ts";

/** Points that come back between checks: an asset rises and a burden falls, as far as the sheet allows. */
export interface Regain {
  /** Its label. It may be left out where the sheet has only one. */
  readonly resource?: string;
  readonly amount: number;
  readonly every: number;
}

/** One character's checks, one after another, with the sheets carried over. */
export interface Series {
  readonly opening: Opening;
  readonly checks: number;
  /** Changes to the opening's set-up, taken in turn and then from the top again: `[{ dc: 12 }, { dc: 18 }]`. */
  readonly setups?: readonly Values[];
  readonly regain?: Regain;
}

export const MAX_CHECKS = 10_000;
export const MAX_SETUPS = 100;

export function readCount(label: string, value: unknown, min: number, max: number): number {
  return readField(whole(label, { min, max }), value) as number;
}

/** The run of each check in turn. Checks with the same set-up share one. */
export function runsOf(game: Game, { opening, checks, setups = [] }: Series): Run[] {
  const count = readCount("The number of checks", checks, 1, MAX_CHECKS);
  readCount("The number of set-ups", setups.length, 0, MAX_SETUPS);
  const fields = setupFields(game, opening);
  const distinct = new DataMap<Values, Run>();
  const cycle = (setups.length > 0 ? setups : [{}]).map((changes) => {
    const given = readFields(fields, { ...(opening.setup as Values), ...changes });
    return distinct.obtain(given, (setup) => unstarted(opening, setup));
  });
  return Array.from({ length: count }, (_, check) => cycle[check % cycle.length] as Run);
}

/** Begins the first check. A later one that cannot begin is lost, but here that is a mistake in the question. */
export function beginning(game: Game, series: Series): Position {
  const [{ setup }] = runsOf(game, series) as [Run];
  return begin(game, { ...series.opening, setup });
}

/** The party with one of the roller's resources moved, unless no sheet can stand that way. */
export function shifted(
  game: Game,
  { rules, self }: Pick<Run, "rules" | "self">,
  party: Party,
  { path }: Resource,
  by: number,
): Party | undefined {
  const after = book(party, self, [{ field: path, by }]).party;
  try {
    readSheet(game, rules, after[self]);
    return after;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** What happens to the sheets between checks. */
export interface Respite {
  /** Whether one follows this check, counted from 0. */
  follows(check: number): boolean;
  apply(party: Party): Party;
}

export function respiteOf(game: Game, { opening, checks, regain }: Series): Respite {
  if (!regain) return { follows: () => false, apply: (party) => party };
  const amount = readCount("The amount regained", regain.amount, 0, 999);
  const every = readCount("The checks between gains", regain.every, 1, MAX_CHECKS);
  const resource = resourceNamed(rollerResources(game, opening), regain.resource);
  const step = resource.field.resource === "asset" ? 1 : -1;
  return {
    follows: (check) => (check + 1) % every === 0 && check + 1 < checks,
    apply(party) {
      let after = party;
      for (let point = 0; point < amount; point++) {
        const next = shifted(game, opening, after, resource, step);
        if (!next) break;
        after = next;
      }
      return after;
    },
  };
}

export function rollerResources(game: Game, { rules, party, self }: Omit<Opening, "setup">): Resource[] {
  return resourcesOf(game, rules, sceneOf(rules, party, self).sheet);
}

/** By its whole label ("Fury Stress"), or by its last word where that is enough. */
function resourceNamed(resources: readonly Resource[], name: string | undefined): Resource {
  const named = (label: string): boolean => name === undefined || loosely(label) === loosely(name);
  const exact = resources.filter(({ label }) => named(label));
  const [found, another] = exact.length > 0 ? exact : resources.filter(({ field }) => named(field.label));
  if (found && !another) return found;
  const labels = resources.map(({ label }) => label);
  const fault = found ? "Say which resource is regained" : `There is no resource ${quoted(name)} to regain`;
  throw new Refusal("bad-input", `${fault}: ${suggestion(found ? "" : (name ?? ""), labels)}`);
}
