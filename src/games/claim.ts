import type { Values } from "../base/data.ts";

/** Something that a game's own page says about its odds, and what counting shows. */
export interface Claim {
  /** In our words. */
  readonly says: string;
  readonly verdict: "Holds" | "Partly" | "Wrong" | "Measured";
  readonly finding: string;
  /** The lab's question that shows it. Whatever is left out is as the lab opens. */
  readonly preset: {
    readonly view: "results" | "cost" | "rules" | "sweep" | "policy" | "night";
    readonly inputs: Values;
    readonly rules?: Values;
    /** Where a second set of house rules differs. */
    readonly changes?: Values;
    readonly settings?: Values;
  };
}
