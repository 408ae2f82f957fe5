import { Breach } from "./laws.ts";

/** Freezes data through and through, so that code which changes it throws on the very line. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.freeze(value);
  for (const part of Object.values(value)) frozen(part);
  return value;
}

/** Whether an error is what JavaScript throws at a change to frozen data, in any engine's words. */
export function touchedFrozen(error: unknown): boolean {
  return (
    error instanceof TypeError && /read.?only|not extensible|cannot delete|be deleted/i.test(error.message)
  );
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

const DEEPEST = 50;

/** Breaks off at the first part that JSON would lose or alter. `whole` names the value: "the state". */
export function checkPlain(value: unknown, whole: string, path: readonly (string | number)[] = []): void {
  if (path.length > DEEPEST) throw new Breach("json", `${whole} holds itself`);
  const fault = faultOf(value);
  if (fault)
    throw new Breach(
      "json",
      path.length > 0 ? `in ${whole}, ${path.join(".")} is ${fault}` : `${whole} is ${fault}`,
    );
  if (typeof value !== "object" || value === null) return;
  // A key that holds nothing is as good as absent, but a hole in a list comes back as null.
  const parts = Array.isArray(value)
    ? value.entries()
    : Object.entries(value).filter(([, part]) => part !== undefined);
  for (const [key, part] of parts) checkPlain(part, whole, [...path, key]);
}

function faultOf(value: unknown): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : String(value);
  if (typeof value === "string" || typeof value === "boolean" || value === null) return undefined;
  if (typeof value !== "object") return value === undefined ? "undefined" : `a ${typeof value}`;
  const plain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return plain ? undefined : `a ${value.constructor?.name ?? "class's instance"}`;
}
