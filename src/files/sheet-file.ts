import { isGroup, same, type Values } from "../base/data.ts";
import { Refusal } from "../base/refusal.ts";
import { kebab, listOf, nearest, quoted } from "../base/words.ts";
import { guarded } from "../engine/faults.ts";
import { type Fields, group } from "../engine/fields.ts";
import { type Character, type Game, sheetFields } from "../engine/game.ts";
import { partyOf, readRules, readSheet } from "../engine/sheets.ts";
import { type Envelope, isFieldOf, openEnvelope, refuseStrays, rulesSetBy } from "./envelope.ts";
import type { Part } from "./outline.ts";
import { Revision } from "./revision.ts";
import { fileFault, type Source } from "./source.ts";

export const MAX_CHARACTERS = 200;

/** A round adds or removes one entry of each list, and no list is this long. */
const MAX_ROUNDS = 500;

export interface SheetFile {
  readonly game: Game;
  readonly source: Source;
  /** The house rules in force. */
  readonly rules: Values;
  /** One or more, in the order of the file. */
  readonly characters: readonly Character[];
}

/** Reads one character or a party. `overrides` are house rules that outrank the file's own. */
export function readSheetFile(game: Game, source: Source, overrides: Values = {}): SheetFile {
  const envelope = openEnvelope(game, source);
  const { outline, houseRules } = envelope;
  const ownRules = houseRules && outline.read(houseRules.part, (data) => rulesSetBy(game, data));
  const rules = readRules(game, { ...ownRules, ...rulesSetBy(game, overrides) });
  return guarded(game, () => {
    const fields = sheetFields(game, rules);
    refuseStrays(
      envelope,
      "house-rules",
      (key) => isFieldOf(game.houseRules, key) && !isFieldOf(fields, key),
    );
    if (envelope.party) refuseStrays(envelope, "party", (key) => isFieldOf(game.sheet(rules), key));
    const characters: Character[] = [];
    for (const part of sheetsIn(envelope)) {
      outline.read(part, (data) => {
        if (!isGroup(data) || !Object.keys(data).some((key) => nearest(key, Object.keys(fields))))
          throw noSheet(game, fields);
        characters.push(readSheet(game, rules, data, { allowUnknown: true }));
        partyOf(characters);
      });
    }
    return { game, source, rules, characters };
  });
}

/** The file's text with its characters changed to these, in the same order, and all else left as it is. */
export function updateSheetFile(file: SheetFile, characters: readonly Character[]): string {
  const { game, rules, source } = file;
  const wanted = characters.map((character) => readSheet(game, rules, character));
  if (same(wanted, file.characters)) return source.text;
  try {
    const text = revised(file, wanted);
    if (same(readSheetFile(game, { ...source, text }, rules).characters, wanted)) return text;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "too-large") throw error;
  }
  throw fileFault(
    source.name,
    "is left as it was: the change cannot be written into it without harm to the rest",
  );
}

function revised({ game, rules, source }: SheetFile, wanted: readonly Character[]): string {
  const field = group("Sheet", sheetFields(game, rules));
  let { text } = source;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const envelope = openEnvelope(game, { ...source, text });
    const { page, root } = envelope.outline;
    const revision = new Revision(page, root);
    const splices = sheetsIn(envelope).flatMap((part, i) => revision.of(part, field, wanted[i]));
    if (splices.length === 0) break;
    text = page.spliced(splices);
  }
  return text;
}

function sheetsIn({ outline, party, rest }: Envelope): Part[] {
  const list = party?.part ?? rest;
  if (!Array.isArray(list.data)) {
    if (!party) return [rest];
    const fault = `${quoted(party.key)} must be a list of characters, each starting with "- name:"`;
    outline.refuse(party.start, `${fault}, not ${quoted(list.data)}`);
  }
  const { length } = list.entries;
  if (length < 1 || length > MAX_CHARACTERS) {
    outline.refuse(list.start, `A party has 1 to ${MAX_CHARACTERS} characters, not ${length}`);
  }
  return list.entries.map(({ part }) => part);
}

function noSheet({ title }: Game, fields: Fields): Refusal {
  const keys = listOf(Object.keys(fields).map(kebab), "or");
  return new Refusal(
    "bad-input",
    `This is no character for ${title}: write lines of "key: value" for ${keys}.`,
  );
}
