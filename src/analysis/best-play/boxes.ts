import { figure } from "../../base/words.ts";

/** The numbers from `low` to `high`. At an open end, nothing further out calls for anything else. */
export interface Span {
  readonly low: number;
  readonly high: number;
  readonly openBelow: boolean;
  readonly openAbove: boolean;
}

/** Points, to be gathered into boxes. */
export class Boxes {
  /** By axis and then by point. */
  readonly #axes: (readonly number[])[];
  readonly #all: number[];

  constructor(points: readonly (readonly number[])[]) {
    this.#axes = (points[0] ?? []).map((_, axis) => points.map((point) => point[axis] as number));
    this.#all = points.map((_, i) => i);
  }

  /**
   * Grows a box from one point, along the last axis first, until each side meets a point that `stops` it.
   * Its spans are then drawn in to the points that it `takes`.
   */
  around(
    seed: number,
    stops: (point: number) => boolean,
    takes: (point: number) => boolean,
  ): { spans: Span[]; within: number[] } {
    // The points that are level with the seed on the first axis, on the first two, and so on.
    const level = [this.#all];
    for (const values of this.#axes)
      level.push((level.at(-1) as number[]).filter((i) => values[i] === values[seed]));
    const bounds: { values: readonly number[]; low: number; high: number }[] = [];
    const inside = (i: number): boolean => {
      for (const { values, low, high } of bounds)
        if ((values[i] as number) <= low || (values[i] as number) >= high) return false;
      return true;
    };
    for (let axis = this.#axes.length - 1; axis >= 0; axis--) {
      const values = this.#axes[axis] as readonly number[];
      let [low, high] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
      for (const i of level[axis] as number[]) {
        const value = values[i] as number;
        if (value <= low || value >= high || !inside(i) || !stops(i)) continue;
        if (value < (values[seed] as number)) low = value;
        else high = value;
      }
      bounds.unshift({ values, low, high });
    }
    const within = this.#all.filter((i) => inside(i) && takes(i));
    const spans = bounds.map(({ values, low, high }) => ({
      low: within.reduce((least, i) => Math.min(least, values[i] as number), high),
      high: within.reduce((most, i) => Math.max(most, values[i] as number), low),
      openBelow: !Number.isFinite(low),
      openAbove: !Number.isFinite(high),
    }));
    return { spans, within };
  }
}

/** "2 or 3", "6 Effort or more"; nothing if any number will do. */
export function describeSpan({ low, high, openBelow, openAbove }: Span, unit = ""): string | undefined {
  if (openBelow && openAbove) return undefined;
  if (low === high) return `${figure(low)}${unit}`;
  if (openAbove) return `${figure(low)}${unit} or more`;
  if (openBelow && high > low + 1) return `${figure(high)}${unit} or less`;
  return `${figure(low)} ${high === low + 1 ? "or" : "to"} ${figure(high)}${unit}`;
}
