import { Recent } from "../base/recent.ts";
import { type Dice, type Die, eachDie, type Keep } from "./dice.ts";

/**
 * What a rule reads from a throw, as a fold over its faces. Live dice and exact odds go through the same
 * fold, and odds merge equal tallies, so keep no more in one than the rule needs. Counts are cached by the
 * reader's identity: make it once, outside `step`.
 */
export interface Reader<Reading, Tally = unknown> {
  readonly start: Tally;
  add(tally: Tally, face: number, die: Die): Tally;
  finish(tally: Tally): Reading;
  /** Which dice are shown as kept. */
  readonly keep?: Keep;
}

export function reader<Tally, Reading = Tally>(fold: {
  readonly start: Tally;
  add(tally: Tally, face: number, die: Die): Tally;
  finish?(tally: Tally): Reading;
  readonly keep?: Keep;
}): Reader<Reading> {
  return { ...fold, finish: fold.finish ?? ((tally: unknown) => tally as Reading) };
}

export function read<Reading>(by: Reader<Reading>, dice: Dice, faces: readonly number[]): Reading {
  return by.finish(eachDie(dice).reduce((tally, die, i) => by.add(tally, faces[i] ?? 0, die), by.start));
}

/** The sum of the faces. */
export const sum: Reader<number> = reader({ start: 0, add: (total, face) => total + face });

/** Gives equal arguments the same reader, and so the same cache. */
function family<Reading>(make: (n: number) => Reader<Reading>): (n: number) => Reader<Reading> {
  const made = new Recent<number, Reader<Reading>>(64);
  return (n) => made.obtain(n, () => make(n));
}

/** The `count` highest faces, highest first. */
export const highest: (count: number) => Reader<readonly number[]> = family((count) =>
  reader<readonly number[]>({
    start: [],
    add: (kept, face) => [...kept, face].sort((a, b) => b - a).slice(0, count),
    keep: { highest: count },
  }),
);

/** The `count` lowest faces, lowest first. */
export const lowest: (count: number) => Reader<readonly number[]> = family((count) =>
  reader<readonly number[]>({
    start: [],
    add: (kept, face) => [...kept, face].sort((a, b) => a - b).slice(0, count),
    keep: { lowest: count },
  }),
);

/** How many dice show `target` or more. */
export const countAtLeast: (target: number) => Reader<number> = family((target) =>
  reader({ start: 0, add: (count, face) => count + (face >= target ? 1 : 0) }),
);
