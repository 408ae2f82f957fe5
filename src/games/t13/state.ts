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

/** A pool that nothing can still be added to is just a pass, a tie or a miss, in no order. */
function simplifyPools(
  { tally, due }: State,
  { setup: { difficulty } }: At,
  { mayTake }: Interest,
): readonly Pool[] {
  if (mayTake("strain-join")) return tally.pools;
  const awaited = typeof due === "object" && due.roll === "strain-die" ? due.pool : undefined;
  const isOpen = ({ name }: Pool): boolean =>
    name === awaited ||
    (name !== "" && due !== "nothing" && ADDS_TO_OWN_POOL.some((id) => mayTake(id, name)));
  const settled = tally.pools
    .filter((pool) => !isOpen(pool))
    .map(({ total }) => ({ name: "", total: difficulty + Math.sign(total - difficulty) }));
  return [...tally.pools.filter(isOpen), ...settled.sort((a, b) => a.total - b.total)];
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
const UNPAID = ["priced-die", "boost-score", "boost-die"];

/** Whether the next choice may be more than an Accept. A standing order has to reach it to hear why not. */
function mayBuy(state: State, at: At, { sees, mayTake }: Interest): boolean {
  const spentOut = sees === "wins" && state.spent.length === diceInRoll(state, at).length;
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
