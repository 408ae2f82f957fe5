import type { Values } from "../base/data.ts";
import { guarded, ruleFault } from "./faults.ts";
import type { Game } from "./game.ts";
import { type ReadOptions, readFields } from "./read-fields.ts";
import type { Opening } from "./run.ts";
import { partyOf, readSheet } from "./sheets.ts";

/** Builds the sheets and the set-up of a check from a game's flat inputs. */
export function quickOpening(game: Game, rules: Values, input: unknown, options: ReadOptions = {}): Opening {
  return guarded(game, () => {
    const inputs = readFields(game.quick.inputs(rules), input, { noun: "input", ...options });
    const { party, setup } = game.quick.build(inputs, rules);
    const characters = party.map((sheet) => readSheet(game, rules, sheet));
    if (!characters[0]) throw ruleFault(game, "its inputs build no character");
    return { procedure: "check", self: characters[0].name, setup, rules, party: partyOf(characters) };
  });
}
