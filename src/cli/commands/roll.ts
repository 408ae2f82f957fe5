import { parseFaces } from "../../dice/dice.ts";
import { parseNotation } from "../../dice/notation.ts";
import { landNotation } from "../../dice/notation-roll.ts";
import { throwDice } from "../../dice/random.ts";
import { defineCommand } from "../command.ts";
import { checkFlags, diceTyped, stageOf } from "../opening.ts";
import { askerFor, conclude, PLAY_FLAGS, type PlayCall, playByOrder, randomOf } from "../playing.ts";
import { wrapped } from "../text/layout.ts";

export const command = defineCommand({
  usage: ["roll GAME [flags]", "roll --sheet FILE [flags]", 'roll "4d6kh3+2"'],
  details:
    "In a terminal it asks for what is missing, and then for each choice with its price and odds. With --choose, --with or --json it asks nothing. A sheet is saved once the check is over.",
  flags: PLAY_FLAGS,
  words: Number.POSITIVE_INFINITY,
  gameFlags: checkFlags,
  async run(call) {
    const dice = diceTyped(call, ["rolled", "realDice", "seed", "json"]);
    if (dice !== undefined) return rollDice(dice, call);
    const asker = await askerFor(call);
    if (asker) return (await import("../ask/session.ts")).rollLive(asker, call);
    const stage = await stageOf(call);
    return conclude(stage, [playByOrder(stage, call, randomOf(call.flags))], call);
  },
});

async function rollDice(typed: string, call: PlayCall): Promise<void> {
  const { flags, terminal } = call;
  const notation = parseNotation(typed);
  let faces = flags.rolled === undefined ? undefined : parseFaces(flags.rolled);
  const asker = flags.realDice && !faces ? await askerFor(call) : undefined;
  if (asker) faces = await (await import("../ask/play.ts")).askFaces(asker, notation.dice);
  faces ??= throwDice(notation.dice, randomOf(flags));
  const { total, say } = landNotation(notation, faces);
  if (flags.json) terminal.print(JSON.stringify({ total, notation: notation.text, rolled: faces }));
  else terminal.print(wrapped(say.replace(/\S+(?=\.$)/, terminal.style.bold), terminal.columns));
}
