import type { Model } from "./model.ts";
import type { Picks } from "./solve.ts";
import { CHOICE, type Stage, THROW } from "./stage.ts";

/** Fills `reached` with the chance of passing through each spot of a check, given that of each sheet at its start. */
export function flow(stage: Stage, picks: Picks, bySheet: Float64Array, reached: Float64Array): Float64Array {
  const { kinds, firstEdges, targets, chances, starts } = stage;
  reached.fill(0);
  for (let sheet = 0; sheet < starts.length; sheet++)
    (reached[starts[sheet] as number] as number) += bySheet[sheet] as number;
  for (let spot = kinds.length - 1; spot >= 0; spot--) {
    const chance = reached[spot] as number;
    if (chance === 0) continue;
    const first = firstEdges[spot] as number;
    const kind = kinds[spot];
    if (kind === CHOICE) (reached[targets[first + (picks[spot] as number)] as number] as number) += chance;
    if (kind !== THROW) continue;
    for (let edge = first, last = firstEdges[spot + 1] as number; edge < last; edge++) {
      (reached[targets[edge] as number] as number) += chance * (chances[edge] as number);
    }
  }
  return reached;
}

/** What comes of a series that is played with given picks. */
export interface Course {
  /** By check and then by sheet: the chance of beginning it so. The last entry is for after the series. */
  readonly sheets: readonly Float64Array[];
  readonly wins: number;
  /** How many of each story cost to expect. */
  readonly costs: readonly number[];
  /** How often each option is bought, by its id. */
  readonly bought: ReadonlyMap<string, number>;
}

/** Follows the first sheets through the series. With `untilLost`, whatever does not win a check drops out. */
export function courseOf(model: Model, picksAt: (check: number) => Picks, untilLost = false): Course {
  const sheets = [new Float64Array(model.sheets.length).fill(1, 0, 1)];
  const reached = new Float64Array(model.mostSpots);
  const costs: number[] = [];
  const bought = new Map<string, number>();
  let wins = 0;
  model.stages.forEach((stage, check) => {
    const picks = picksAt(check);
    flow(stage, picks, sheets[check] as Float64Array, reached);
    if (!untilLost) countPurchases(stage, picks, reached, bought);
    const next = new Float64Array(model.sheets.length);
    sheets.push(next);
    for (const end of stage.ends) {
      const chance = reached[end.spot] as number;
      if (chance === 0) continue;
      wins += chance * end.wins;
      for (let i = 0; i < end.costs.length; i++)
        costs[i] = (costs[i] ?? 0) + chance * (end.costs[i] as number);
      if (end.allWon || !untilLost) (next[model.after(check, end.sheet) as number] as number) += chance;
    }
  });
  return { sheets, wins, costs, bought };
}

function countPurchases(
  stage: Stage,
  picks: Picks,
  reached: Float64Array,
  bought: Map<string, number>,
): void {
  for (let spot = 0; spot < picks.length; spot++) {
    if (picks[spot] === 0 || reached[spot] === 0) continue;
    const { id } = stage.picked(picks, spot);
    bought.set(id, (bought.get(id) ?? 0) + (reached[spot] as number));
  }
}
