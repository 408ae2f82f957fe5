import { byMeasures, oddsUnder } from "../../analysis/odds.ts";
import { parseFaces } from "../../dice/dice.ts";
import { toggle } from "../../engine/fields.ts";
import { defineCommand } from "../command.ts";
import { valued } from "../flags.ts";
import { checkFlags, ORDER_FLAGS, orderOf, RULE_FLAGS, SHEET_FLAGS, stageOf, start } from "../opening.ts";

export const command = defineCommand({
  usage: ["odds GAME [flags]"],
  words: 1,
  flags: {
    rolled: valued("FACES", "The faces already rolled, in the order thrown"),
    ...ORDER_FLAGS,
    ...SHEET_FLAGS,
    ...RULE_FLAGS,
    json: toggle("Print every ending as JSON"),
  },
  gameFlags: checkFlags,
  async run(call) {
    const stage = await stageOf(call);
    const { game } = stage;
    const rolled = parseFaces(call.flags.rolled ?? "");
    const endings = byMeasures(oddsUnder(game, start(stage), orderOf(game, call.flags), rolled));
    const rows = endings.map(({ chance, measures }) => ({ chance: chance.fraction, ...measures }));
    call.terminal.print(JSON.stringify({ endings: rows }));
  },
});
