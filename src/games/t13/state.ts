import type { Interest } from "../../engine/toolkit.ts";
import type { At, Pool, Tally } from "./score.ts";

/** A throw that is due. */
export type Due =
  /** The nth of the set-up's dice; after the last, the Proficiency dice. */
  | { readonly roll: "opening"; readonly nth: number }
  | { readonly roll: "added"; readonly die: string }
  | { readonly roll: "strain-die"; readonly die: string; readonly spent: number; readonly pool: string };

export interface State {
  readonly due: Due | "choice" | "nothing";
  readonly tally: Tally;
  /** Dice brought in by Chi, Sway or Yarn. */
  readonly added: readonly string[];
  /** Dice that have made their one spend of Stress. */
  readonly spent: readonly string[];
  /** Dice that the fatigue rule has already Strained. */
  readonly tired: readonly string[];
}

export function diceInRoll({ added }: State, { setup }: At): readonly string[] {
  return added.length > 0 ? [...setup.dice, ...added] : setup.dice;
}

const NONE: readonly never[] = [];
const ADDS_TO_OWN_POOL = ["flat", "chi-score", "boost-score"];

/**
 * A pool that nothing can still be added to is just a pass, a tie or a miss, in no order. An open one is safe
 * once it passes by more than the Strain Dice to come could take off.
 */
function simplifyPools(state: State, at: At, { mayTake }: Interest): readonly Pool[] {
  const { tally, due } = state;
  const { difficulty } = at.setup;
  const dice = mayTake("strain-join") ? Object.keys(at.sheet.dice) : NONE;
  const awaited = typeof due === "object" && due.roll === "strain-die" ? due.pool : undefined;
  const mayGrow = (name: string): boolean =>
    ADDS_TO_OWN_POOL.some((id) => mayTake(id, name)) ||
    dice.some((die) => mayTake("strain-join", `${die}+${name}`));
  const safe = difficulty + 2 + dice.length;
  const open: Pool[] = [];
  const settled: Pool[] = [];
  for (const { name, total } of tally.pools) {
    if (name === awaited || (name !== "" && due !== "nothing" && mayGrow(name)))
      open.push({ name, total: Math.min(total, safe) });
    else settled.push({ name: "", total: difficulty + Math.sign(total - difficulty) });
  }
  return open.concat(settled.sort((a, b) => a.total - b.total));
}

/** Each Strain Die still to come can take 1 off the Score at worst, so a pass by more than that is safe. */
function simplifyScore({ tally: { score }, due }: State, { setup, sheet }: At, { sees }: Interest): number {
  if (sees === "measures") return score;
  if (setup.mode === "pools") return 0;
  if (due === "nothing") return sees === "wins" ? (score >= setup.difficulty ? setup.difficulty : -1) : score;
  const rollsToCome = 2 * Object.keys(sheet.dice).length;
  return Math.min(score, (sees === "wins" ? 1 : 3) * setup.difficulty + rollsToCome);
}

const FOR_STRESS = ["flat", "strain-die", "strain-join"];
const FOR_CHI = ["chi-score", "chi-die"];
const UNPAID = ["accept", "priced-die", "boost-score", "boost-die"];

/** With fewer dice than this, a count is quick enough to visit a choice only to hear why nothing is open. */
const MANY_DICE = 3;

/** Whether anything may be asked of the next choice. */
function mayBuy(state: State, at: At, { sees, mayTake }: Interest): boolean {
  const dice = diceInRoll(state, at).length;
  const spentOut = state.spent.length === dice && (sees === "wins" || dice >= MANY_DICE);
  const noChi = sees === "wins" && at.sheet.chi === 0;
  const any = (ids: readonly string[]): boolean => ids.some((id) => mayTake(id));
  return (!spentOut && any(FOR_STRESS)) || (!noChi && any(FOR_CHI)) || any(UNPAID);
}

export function simplify(given: State, at: At, interest: Interest): State {
  const isOver = given.due === "choice" && !mayBuy(given, at, interest);
  const state: State = isOver ? { ...given, due: "nothing" } : given;
  const { due, tally } = state;
  const { sees } = interest;
  const pools = at.setup.mode === "pools" ? simplifyPools(state, at, interest) : tally.pools;
  // The risk on a card asks only whether there is any −1.
  const minusOnes =
    sees === "measures" ? tally.minusOnes : sees === "results" && tally.minusOnes.length > 0 ? [""] : NONE;
  const simple = { score: simplifyScore(state, at, interest), pools, minusOnes };
  if (due === "nothing") return { due, tally: simple, added: state.added, spent: NONE, tired: NONE };
  return { due, tally: simple, added: state.added, spent: state.spent, tired: state.tired };
}
