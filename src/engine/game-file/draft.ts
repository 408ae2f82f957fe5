import type { FieldsOf } from "../fields.ts";
import type { Character, Game, OptionInfo, Procedure, Scene, Tier } from "../game.ts";
import type { carefulToolkit } from "./careful.ts";

/** What a game file's default export receives: all that the built-in games use. */
export type Toolkit = typeof carefulToolkit;

// biome-ignore lint/suspicious/noExplicitAny: a plain JavaScript rule should type-check without annotations.
export type Untyped = any;

/** A game file's default export. */
export type GameFile<Sheet = Untyped, Rules = Untyped> = (toolkit: Toolkit) => GameDraft<Sheet, Rules>;

/** A game as a file may give it: whatever is left out gets a default. */
export interface GameDraft<Sheet = Untyped, Rules = Untyped>
  extends Partial<Omit<Game<Sheet, Rules>, "rule" | "sheet" | "samples" | "tiers" | "procedures">> {
  readonly id: string;
  readonly rule?: string | readonly string[];
  readonly sheet?: FieldsOf<Sheet> | ((rules: Rules) => FieldsOf<Sheet>);
  readonly samples?: readonly Character<Partial<Sheet>>[];
  /** From worst to best. */
  readonly tiers: readonly (string | (Pick<Tier, "id"> & Partial<Tier>))[];
  readonly procedures: {
    readonly check: ProcedureDraft<Sheet, Rules>;
    readonly [id: string]: ProcedureDraft<Sheet, Rules>;
  };
}

export interface ProcedureDraft<Sheet = Untyped, Rules = Untyped, Setup = Untyped, State = Untyped>
  extends Partial<Omit<Procedure<Sheet, Rules, Setup, State>, "setup" | "options" | "start" | "step">>,
    Pick<Procedure<Sheet, Rules, Setup, State>, "start" | "step"> {
  readonly setup?: FieldsOf<Setup> | ((scene: Scene<Sheet, Rules>) => FieldsOf<Setup>);
  readonly options?: { readonly [id: string]: Partial<OptionInfo> };
}
