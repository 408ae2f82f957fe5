import { Refusal } from "../../base/refusal.ts";
import { toggle } from "../../engine/fields.ts";
import { sceneOf } from "../../engine/run.ts";
import { defineCommand } from "../command.ts";
import { actorOf, openSheet } from "../files/sheet-file.ts";
import { valued } from "../flags.ts";
import { RULE_FLAGS } from "../shared-flags.ts";
import { drawnSheet } from "../show/sheet.ts";

export const command = defineCommand({
  usage: ["sheet [GAME] FILE"],
  details: "GAME is needed only where the file does not name its game.",
  flags: {
    sheet: valued("FILE", "Another way to name the file"),
    as: valued("NAME", "Show one character of a party"),
    ...RULE_FLAGS,
    json: toggle("Print the characters as they were read, with the defaults filled in"),
  },
  words: 2,
  async run(call) {
    const { flags, terminal } = call;
    const words = [...call.words];
    const path = flags.sheet ?? words.pop();
    if (path === undefined) throw new Refusal("bad-input", "Name the sheet, as in pushroll sheet hero.yaml.");
    const sheet = await openSheet({ ...call, words }, path);
    const { game, rules, party } = sheet;
    const names = flags.as === undefined ? sheet.names : [actorOf(sheet, flags.as)];
    const characters = names.map((name) => sceneOf(rules, party, name).sheet);
    if (flags.json) terminal.print(JSON.stringify({ game: game.id, rules, characters }));
    else terminal.print(characters.map((shown) => drawnSheet(game, rules, shown, terminal)).join("\n\n"));
  },
});
