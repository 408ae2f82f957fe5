import type { Data } from "../../base/data.ts";
import type { Context, OptionInfo, Procedure } from "../../engine/game.ts";
import { tryOption } from "../../engine/options.ts";
import { type Choice, isBlocked, type Move, type Option } from "../../engine/steps.ts";

/** An open option at one amount, without its move, which would keep the whole step alive. */
export interface Purchase {
  readonly id: string;
  readonly label: string;
  readonly role: OptionInfo["role"];
  readonly target: string | undefined;
  readonly targetLabel: string | undefined;
  readonly amount: number | undefined;
}

/** Whether best play may take an option in place of the default: the roller's own, and something to buy. */
export function isPurchase(procedure: Procedure, id: string): boolean {
  const info = procedure.options[id];
  return info?.role !== undefined && info.by !== "gm";
}

/** Calls `visit` for the default of a choice, and then for the roller's other options at each amount that is open. */
export function eachPurchase(
  procedure: Procedure,
  { ask, options }: Choice<Data>,
  { self }: Context,
  amountsToTry: (option: Option<Data>) => readonly (number | undefined)[],
  visit: (purchase: Purchase, move: Move<Data>) => void,
): void {
  const offer = (option: Option<Data>, amount: number | undefined): boolean => {
    const move = tryOption(option, amount);
    if (isBlocked(move)) return false;
    const { id, target, targetLabel } = option;
    const info = procedure.options[id];
    visit(
      { id, label: option.label ?? info?.label ?? id, role: info?.role, target, targetLabel, amount },
      move,
    );
    return true;
  };
  const [first] = options;
  if (!first || !offer(first, first.amount?.min)) throw new Error(`the choice "${ask}" has no open default`);
  for (const option of options) {
    if (option === first || (option.ally ?? self) !== self) continue;
    for (const amount of amountsToTry(option)) offer(option, amount);
  }
}
