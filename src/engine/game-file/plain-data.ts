/** Freezes data through and through, so that code which changes it throws on the very line. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.freeze(value);
  for (const part of Object.values(value)) frozen(part);
  return value;
}

const DEEPEST = 50;

/** The first part that JSON would lose or alter, as a clause. `whole` names the value: "the state". */
export function unstorable(
  value: unknown,
  whole: string,
  path: readonly (string | number)[] = [],
): string | undefined {
  if (path.length > DEEPEST) return `${whole} holds itself`;
  const fault = faultOf(value);
  if (fault) return path.length > 0 ? `in ${whole}, ${path.join(".")} is ${fault}` : `${whole} is ${fault}`;
  if (typeof value !== "object" || value === null) return undefined;
  // A key that holds nothing is as good as absent, but a hole in a list comes back as null.
  const parts = Array.isArray(value)
    ? value.entries()
    : Object.entries(value).filter(([, part]) => part !== undefined);
  for (const [key, part] of parts) {
    const within = unstorable(part, whole, [...path, key]);
    if (within) return within;
  }
  return undefined;
}

function faultOf(value: unknown): string | undefined {
  if (typeof value === "number") {
    if (Number.isNaN(value)) return "NaN, as comes of arithmetic on something undefined";
    return Number.isFinite(value) ? undefined : String(value);
  }
  if (typeof value === "string" || typeof value === "boolean" || value === null) return undefined;
  if (typeof value !== "object") return value === undefined ? "undefined" : `a ${typeof value}`;
  const plain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return plain ? undefined : `a ${value.constructor?.name ?? "class's instance"}`;
}
