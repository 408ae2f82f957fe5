import { missed, push, settled, sitDown } from "./table.ts";

/** A table with every kind of event in its log, an open choice and a hidden call. */
export async function evening(options) {
  const table = await sitDown("effort", options);
  const { gm, ann, bo } = table;
  await gm.do({ type: "set-rules", rules: { plusOnePrice: 0 } });
  const undone = await ann.do(push(ann, await missed(ann)));
  await gm.do({ type: "undo", entry: undone, at: ann.view.log[undone].at });
  await ann.reply(undone, { type: "choose", option: "plus-one" });
  await gm.reply(await bo.start({ dc: 9, about: "Crème brûlée" }), { type: "cancel" });
  await gm.reply(await bo.start({}, { procedure: "claim" }), { type: "choose", option: "later" });
  await gm.do({ type: "roll", notation: "4d6kh3", private: true });
  await gm.do({ type: "add-character", sheet: { name: "The Ferryman" }, backstage: true });
  const [, , free] = Object.values(gm.view.characters);
  await gm.do({ type: "edit", character: free.id, version: 0, sheet: { name: "Ilse" } });
  await gm.do({ type: "remove-character", character: free.id });
  await gm.do({
    type: "call",
    characters: [bo.character],
    procedure: "check",
    setup: { dc: 21 },
    hidden: true,
  });
  await ann.do({ type: "aim", character: ann.character, aim: { goal: "all", checksAfter: 3 } });
  const open = await missed(ann);
  await settled(gm, bo);
  return { ...table, open };
}
