import type { Values } from "../../../base/data.ts";
import { type Fields, firstValue } from "../../../engine/fields.ts";
import type { CharacterView } from "../../../table/protocol.ts";

/** What was filled in, and what the form shows for each untouched field that has no default. */
export function withRequired(fields: Fields, values: Values): Values {
  const required = Object.entries(fields).filter(([, field]) => field.default === undefined);
  return { ...Object.fromEntries(required.map(([key, field]) => [key, firstValue(field)])), ...values };
}

/** The last set-up, as far as these fields ask for it. Words belonged to that moment, and are not carried on. */
export function lastSetup(character: CharacterView, procedure: string, fields: Fields): Values {
  const last = Object.entries(character.setups[procedure]?.last ?? {});
  return Object.fromEntries(
    last.filter(([key]) => Object.hasOwn(fields, key) && fields[key]?.kind !== "text"),
  );
}

export function hasSecret(fields: Fields): boolean {
  return Object.values(fields).some(({ secret }) => secret);
}
