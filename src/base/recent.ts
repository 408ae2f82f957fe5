/** A cache that forgets its oldest entries once their sizes add up to more than `capacity`. */
export class Recent<Key, Value> {
  readonly #entries = new Map<Key, Value>();
  readonly #capacity: number;
  readonly #sizeOf: (value: Value) => number;
  #size = 0;

  constructor(capacity: number, sizeOf: (value: Value) => number = () => 1) {
    this.#capacity = capacity;
    this.#sizeOf = sizeOf;
  }

  /** The value kept under `key`, made if it is not there. */
  obtain(key: Key, make: () => Value): Value {
    const known = this.#entries.get(key);
    if (known !== undefined) return known;
    const value = make();
    this.#entries.set(key, value);
    this.#size += this.#sizeOf(value);
    for (const [oldKey, old] of this.#entries) {
      if (this.#size <= this.#capacity) break;
      this.#entries.delete(oldKey);
      this.#size -= this.#sizeOf(old);
    }
    return value;
  }
}
