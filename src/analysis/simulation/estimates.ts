import type { Scalar } from "../ranges.ts";

/** A figure with its 95% confidence interval. */
export interface Estimate {
  /** "successes", "all", "result=success", "minor costs", "Effort" */
  readonly name: string;
  readonly kind: "chance" | "mean";
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z = 1.959963984540054;

/** Wilson's interval, which stays honest where a thing was seen never or always. */
export function estimateChance(name: string, seen: number, runs: number): Estimate {
  const centre = (seen + Z ** 2 / 2) / (runs + Z ** 2);
  const reach = (Z * Math.sqrt((seen * (runs - seen)) / runs + Z ** 2 / 4)) / (runs + Z ** 2);
  const low = seen === 0 ? 0 : centre - reach;
  return { name, kind: "chance", value: seen / runs, low, high: seen === runs ? 1 : centre + reach };
}

/** How often each value of something came up. */
export class Sample {
  readonly #counts = new Map<Scalar, number>();

  add(value: Scalar): void {
    this.#counts.set(value, (this.#counts.get(value) ?? 0) + 1);
  }

  get values(): Scalar[] {
    return [...this.#counts.keys()];
  }

  chanceOf(value: Scalar, name: string, runs: number): Estimate {
    return estimateChance(name, this.#counts.get(value) ?? 0, runs);
  }

  mean(name: string): Estimate {
    const sumOf = (term: (value: number) => number): number =>
      [...this.#counts].reduce((sum, [value, count]) => sum + count * term(Number(value)), 0);
    const size = sumOf(() => 1);
    const mean = sumOf((value) => value) / size;
    const variance = sumOf((value) => (value - mean) ** 2) / Math.max(1, size - 1);
    const reach = Z * Math.sqrt(variance / size);
    return { name, kind: "mean", value: mean, low: mean - reach, high: mean + reach };
  }
}
