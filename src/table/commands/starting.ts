import type { Values } from "../../base/data.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted } from "../../base/words.ts";
import type { Fields } from "../../engine/fields.ts";
import { isSecret } from "../../engine/fields.ts";
import { readFields } from "../../engine/read-fields.ts";
import { begin, procedureOf } from "../../engine/run.ts";
import { termsOf } from "../../engine/terms.ts";
import { stale } from "../denial.ts";
import type { Draft } from "../draft.ts";
import { lastOf } from "../log/entries.ts";
import type { Entry, Heading } from "../log/events.ts";
import { checkOf, countOffers, fieldsWhere, setupOf, tooManyOffers } from "../prompts.ts";
import type { CharacterId, CommandOf, EntryId, Starting } from "../protocol.ts";
import { MAX_OFFERS, MAX_OPEN_CHECKS, partyAround } from "../table.ts";
import { acceptIfDone, advance, factsOf } from "./steps.ts";

interface Beginning extends Starting {
  readonly character: CharacterId;
  readonly procedure: string;
  readonly hidden?: boolean;
  readonly private?: boolean;
  readonly credit?: string;
}

/** Makes a refusal name a value as the form does. */
export function byLabel(fields: Fields): Parameters<typeof readFields>[2] {
  return {
    name: ([key = "", ...within]) =>
      [fields[key]?.label ?? key, ...within.map((part) => (typeof part === "number" ? part + 1 : part))].join(
        " › ",
      ) || "The input",
  };
}

function headingFor(
  draft: Draft,
  { character, procedure, hidden }: Beginning,
  fields: Fields,
  setup: Values,
): Heading {
  const { sheet, seat } = draft.character(character);
  const secrets = Object.entries(fields).filter(([, field]) => hidden && isSecret(field));
  return {
    character,
    name: sheet.name,
    player: draft.table.seats.find(({ id }) => id === seat)?.name,
    procedure,
    label: procedureOf(draft.game, procedure).label,
    setup,
    terms: termsOf(fields, setup),
    hidden: secrets.map(([key, { label }]) => ({ key, label })),
  };
}

function openChecks({ table }: Draft, character: CharacterId, secretly: boolean): Entry[] {
  return Object.values(table.open).filter(
    (entry) => checkOf(entry).character === character && Boolean(checkOf(entry).private) === secretly,
  );
}

function needRoom(draft: Draft, character: CharacterId, secretly: boolean): void {
  if (openChecks(draft, character, secretly).length <= MAX_OPEN_CHECKS) return;
  const { name } = draft.character(character).sheet;
  throw new Refusal("blocked", `${name} has ${counted(MAX_OPEN_CHECKS, "check")} open: finish one first.`);
}

/** A hidden target is not remembered, since players are sent what is. Nor is wording, which is for one roll. */
function remember(draft: Draft, { character, procedure, setup, hidden }: Heading, fields: Fields): void {
  const { last, turn } = draft.character(character);
  const kept = Object.keys(fieldsWhere(fields, (_, field) => field.default !== "")).map((key) => {
    return [key, (hidden.some((term) => term.key === key) ? last[procedure] : setup)?.[key]];
  });
  draft.changePlace(character, { turn: turn + 1, last: { ...last, [procedure]: Object.fromEntries(kept) } });
}

/** The check, or anything else that can be pushed, such as a contest. */
function isRoll({ game }: Draft, procedure: string): boolean {
  const options = Object.values(procedureOf(game, procedure).options);
  return procedure === "check" || options.some(({ role }) => role === "push");
}

/** Starts a procedure, as a new entry or in answer to a call, and plays on until someone is needed. */
export function beginCheck(draft: Draft, beginning: Beginning, call?: EntryId): void {
  const { character: self, procedure, realDice = false, credit } = beginning;
  const secretly = beginning.private || draft.character(self).backstage;
  for (const check of openChecks(draft, self, secretly).map(checkOf)) {
    if (isRoll(draft, procedure) && isRoll(draft, check.procedure)) acceptIfDone(draft, check.entry);
  }
  const { rules } = draft.table;
  const fields = setupOf(draft.game, draft.table, self, procedure);
  const opening = { procedure, self, setup: beginning.setup, rules, party: partyAround(draft.table, self) };
  const turn = begin(draft.game, opening, byLabel(fields));
  const heading = headingFor(draft, beginning, fields, turn.run.setup);
  const facts = { ...heading, ...factsOf(draft, turn, []), rules, realDice, credit, private: secretly };
  const id = draft.record({ kind: "start", ...facts }, call);
  if (!secretly || draft.character(self).backstage) remember(draft, heading, fields);
  const straight = procedure === "check" && beginning.straight === true;
  advance(draft, id, {
    passes: ({ awaits }, entry) => straight && awaits.kind === "player" && !lastOf(entry, "throw"),
  });
  needRoom(draft, self, secretly);
}

export function start(draft: Draft, command: CommandOf<"start">): void {
  const { sheet, turn } = draft.character(command.character);
  const credit = draft.actFor({ kind: "player", character: command.character });
  const { by, label } = procedureOf(draft.game, command.procedure);
  if (by === "gm") draft.needGm(`start “${label}”`);
  if (command.hidden) draft.needGm("hide a target");
  if (command.private) draft.needGm("roll in private");
  if (command.realDice) needRealDice(draft);
  if (command.turn !== turn) throw stale(`${sheet.name} has started something else since`);
  beginCheck(draft, { ...command, credit: by === "gm" ? draft.actor?.name : credit });
}

export function needRealDice(draft: Draft): void {
  if (!draft.table.settings.realDice) draft.needGm("enter real dice at this table");
}

export function call(draft: Draft, command: CommandOf<"call">): void {
  draft.needGm("call for a check");
  for (const character of new Set(command.characters)) {
    const { backstage } = draft.character(character);
    const fields = setupOf(draft.game, draft.table, character, command.procedure);
    const given = fieldsWhere(
      fields,
      (key, field) => key in command.setup || (command.hidden && isSecret(field)),
    );
    const setup = readFields(given, command.setup, byLabel(fields));
    const heading = headingFor(draft, { ...command, character }, fields, setup);
    draft.record({
      kind: "call",
      ...heading,
      say: `The ${draft.game.gm} calls for it.`,
      private: backstage,
    });
    needRoom(draft, character, backstage);
  }
}

export function run(draft: Draft, command: CommandOf<"run">): void {
  draft.needGm("run something for everyone");
  const { label } = procedureOf(draft.game, command.procedure);
  const passedOver = new Map<CharacterId, Refusal>();
  for (const character of new Set(command.characters)) {
    const back = draft.mark();
    try {
      beginCheck(draft, { ...command, character, credit: draft.actor?.name });
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "rule-fault") throw error;
      back();
      passedOver.set(character, error);
    }
    if (countOffers(draft.game, draft.table) > MAX_OFFERS) throw tooManyOffers();
  }
  for (const [character, refusal] of passedOver) {
    if (passedOver.size === new Set(command.characters).size) throw refusal;
    const { sheet, backstage } = draft.character(character);
    const title = `${sheet.name}: ${label}, passed over`;
    draft.record({ kind: "table", title, say: refusal.message, private: backstage });
  }
}
