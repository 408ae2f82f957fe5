/** What best play does in one situation, with the sheet standing one way. */
export interface PolicyCell {
  /** "miss by 2, higher die 9" */
  readonly situation: string;
  /** In the order of the policy's `resources`. */
  readonly resources: readonly number[];
  /** The option's label, with its amount if it has one. */
  readonly take: string;
  readonly isDefault: boolean;
  /** How much better than the default it is. */
  readonly gain: number;
  /** The chance that best play meets it in this check. */
  readonly chance: number;
}

/** Cells that call for the same purchase, in words. */
export interface PolicyRule {
  /** "miss by 2 or 3, with 6 Effort or more" */
  readonly when: string;
  readonly take: string;
  /** The chance that best play meets it in this check. */
  readonly chance: number;
}

/** Best play in one check of a series. Where no rule applies, buy nothing. */
export interface Policy {
  /** Counted from 1. */
  readonly check: number;
  /** The labels of the resources that can change. */
  readonly resources: readonly string[];
  /** Sorted by situation, as the rows of a map. */
  readonly cells: readonly PolicyCell[];
  readonly rules: readonly PolicyRule[];
}
