import type { Grade, Outcome } from "./outcomes.ts";
import type { Attribute } from "./sheet.ts";
import type { Rescue } from "./stress.ts";

export interface Before {
  readonly phase: "before";
  readonly outcomes: readonly Outcome[];
  /** Dice added to the pool, and which of the once-only ways have been used. */
  readonly added: number;
  readonly helped: boolean;
  readonly abilityUsed: boolean;
  readonly setUp: boolean;
}

export interface Rolling {
  readonly phase: "rolling";
  readonly outcomes: readonly Outcome[];
  /** Dice still to throw as the pool; make-up pairs follow. */
  readonly pool: number;
  /** The results so far, best first. */
  readonly results: readonly Grade[];
}

export interface Rolled {
  readonly phase: "rolled" | "over";
  readonly outcomes: readonly Outcome[];
  readonly crits: number;
  /** Effect shifts from crits that no Outcome has been given yet. */
  readonly shifts: number;
  /** Results that no Outcome uses. */
  readonly spare: readonly Grade[];
}

export interface Resisting {
  readonly phase: "resisting" | "resistance-roll";
  /** The GM's pick, if not the Action's own. */
  readonly attribute?: Attribute;
  readonly helped: boolean;
  readonly withAbility: boolean;
  readonly next: Rolled;
}

export interface Benefit {
  readonly benefit: "die" | "step" | "effect" | "words";
  readonly outcome: number;
}

/** A deal that is being talked over, after which play goes back to `next`. */
export type Dealing =
  | { readonly phase: "bargain-asked" | "setup-asked"; readonly next: Before | Rolled }
  | ({ readonly phase: "bargain-offered"; readonly next: Before | Rolled } & Benefit);

export interface Pricing {
  readonly phase: "pricing";
  readonly outcome: number;
  /** The Stress that the GM asks, once they have said. */
  readonly price?: number;
  readonly next: Rolled;
}

export type State =
  Before | Rolling | Rolled | Resisting | Dealing | Pricing | Rescue<Before | Rolled | Resisting>;
