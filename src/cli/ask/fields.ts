import type { Data, Values } from "../../base/data.ts";
import { figure } from "../../base/words.ts";
import {
  type AnyField,
  type ByNameField,
  type Fields,
  firstValue,
  type ListField,
  MAX_NAME_LENGTH,
  type Named,
  type TextField,
  text,
  type WholeField,
} from "../../engine/fields.ts";
import { readField } from "../../engine/read-fields.ts";
import type { Asker, Entry } from "./prompts.ts";

export function isRequired(field: AnyField): boolean {
  if (field.optional || field.default !== undefined) return false;
  return field.kind !== "group" || Object.values(field.fields).some(isRequired);
}

/** Asks for each field in turn. Those that are seldom changed are behind one question at the end. */
export async function askFields(asker: Asker, fields: Fields): Promise<Values> {
  const values: Record<string, Data> = {};
  const folded: [string, AnyField][] = [];
  for (const [key, field] of Object.entries(fields)) {
    if (field.rare && !isRequired(field)) folded.push([key, field]);
    else values[key] = await askField(asker, field);
  }
  while (folded.length > 0) {
    const entries = folded.map((entry) => ({ value: entry, label: entry[1].label, detail: entry[1].help }));
    const more = await asker.menu("Anything else?", [{ value: undefined, label: "No" }, ...entries]);
    if (!more) break;
    values[more[0]] = await askField(asker, more[1]);
  }
  return values;
}

function askField(asker: Asker, field: AnyField, label = field.label): Promise<Data> {
  switch (field.kind) {
    case "whole":
      return field.names?.length === field.max - field.min + 1
        ? askPick(asker, field, field.names, label)
        : askWhole(asker, field, label);
    case "toggle": {
      const answers = [false, true].map((value) => ({
        value,
        label: value ? "Yes" : "No",
        detail: field.help,
      }));
      return asker.menu(label, answers, { initial: firstValue(field) === true });
    }
    case "pick":
      return askPick(asker, field, field.choices, label);
    case "text":
      return askText(asker, field, label);
    case "list":
      return askList(asker, field);
    case "by-name":
      return askByName(asker, field);
    case "group": {
      const within = Object.entries(field.fields).map(([key, inner]) => [
        key,
        { ...inner, label: `${label}: ${inner.label}` },
      ]);
      return askFields(asker, Object.fromEntries(within));
    }
  }
}

function askWhole(asker: Asker, field: WholeField, label: string): Promise<Data> {
  const first = firstValue(field);
  const names = field.names?.map((named) => `${named.value}\u00a0${named.label}`).join(", ");
  return asker.line(label, {
    placeholder: String(first ?? "none"),
    help: [field.help, `${names ?? `From ${figure(field.min)} to ${figure(field.max)}`}.`].join(" ").trim(),
    read: (typed) => readField(field, typed.trim() || first),
    echo: (value) => (typeof value === "number" ? figure(value) : "none"),
  });
}

async function askPick(
  asker: Asker,
  field: AnyField,
  choices: readonly Named<Data>[],
  label: string,
): Promise<Data> {
  const entries: Entry<Data>[] = choices.map((choice) => ({ ...choice, detail: field.help }));
  if (field.optional) entries.unshift({ value: undefined, label: "None", detail: field.help });
  return entries.length > 1 ? asker.menu(label, entries, { initial: firstValue(field) }) : entries[0]?.value;
}

const OWN_WORDS = Symbol("own words");

async function askText(asker: Asker, field: TextField, label: string): Promise<Data> {
  const first = firstValue(field) || undefined;
  if (field.suggestions?.length) {
    const texts = [...new Set([...(first ? [String(first)] : []), ...field.suggestions])];
    const unworded = first || isRequired(field) ? [] : [{ value: undefined, label: "Say it aloud" }];
    const picked = await asker.menu<string | undefined | typeof OWN_WORDS>(label, [
      ...unworded.map((entry) => ({ ...entry, detail: field.help })),
      ...texts.map((value) => ({ value, label: value, detail: field.help })),
      { value: OWN_WORDS, label: "Write your own…" },
    ]);
    if (picked !== OWN_WORDS) return picked;
  }
  return asker.line(label, {
    placeholder: String(first ?? (isRequired(field) ? "" : "optional")),
    help: field.help,
    read: (typed) => readField(field, typed.trim() || first),
    echo: (value) => String(value || "none"),
  });
}

async function wantsMore(asker: Asker, { label, help }: AnyField, count: number): Promise<boolean> {
  return asker.menu(label, [
    { value: false, label: count === 0 ? "None" : "That is all", detail: help },
    { value: true, label: count === 0 ? "Add one" : "Add another", detail: help },
  ]);
}

async function askList(asker: Asker, field: ListField): Promise<Data> {
  const items: Data[] = [];
  for (let of = field.of; items.length < field.max; ) {
    if (of.kind === "pick" && field.distinct) {
      const choices = of.choices.filter(({ value }) => !items.includes(value));
      of = { ...of, choices, default: undefined };
    }
    if (of.kind === "pick" && of.choices.length === 0) break;
    if (items.length >= field.min && !(await wantsMore(asker, field, items.length))) break;
    items.push(await askField(asker, of, `${of.label} ${items.length + 1}`));
  }
  return items;
}

async function askByName(asker: Asker, field: ByNameField): Promise<Data> {
  const entries = new Map<string, Data>();
  while (entries.size < field.max && (await wantsMore(asker, field, entries.size))) {
    const name = await askField(asker, text("Name", { maxLength: MAX_NAME_LENGTH }));
    entries.set(String(name), await askField(asker, field.of));
  }
  return Object.fromEntries(entries);
}
