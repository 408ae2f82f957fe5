// A browser may refuse storage (private mode, a full quota). The page then works and forgets.

const PREFIX = "pushroll.1.";

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets the key. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {}
}
